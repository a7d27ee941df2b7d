//! A message that has markup in its places.

use base::language::{Piece, pieces};
use yew::prelude::*;

/// As `base::t!`, where a place takes anything that `html!` can show: `t_html!("Phone us on {phone}.", phone = link)`.
#[macro_export]
macro_rules! t_html {
    ($(context = $context:literal,)? $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::sentence(
            base::t!($(context = $context,)? $english),
            &[$((stringify!($name), yew::Html::from(base::place!($name $(= $value)?)))),+],
        )
    };
}

#[doc(hidden)]
pub fn sentence(message: &'static str, values: &[(&str, Html)]) -> Html {
    let shown = |piece| match piece {
        Piece::Words(words) => Some(Html::from(words)),
        Piece::Place(place) => values.iter().find(|(name, _)| *name == place).map(|(_, value)| value.clone()),
    };
    pieces(message).filter_map(shown).collect()
}
