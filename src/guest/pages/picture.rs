//! A picture of the owner's, which is fetched when it nears the screen and in the size that the screen needs.

use yew::prelude::*;

/// `sizes` says how wide it is shown, as HTML has it. Even the top picture is lazy, or a link to `#/book` would fetch it.
pub fn picture(class: &'static str, src: &str, srcset: &str, sizes: &'static str, alt: String) -> Html {
    let srcset = (!srcset.is_empty()).then(|| srcset.to_owned());
    let sizes = srcset.is_some().then_some(sizes);
    html! { <img {class} loading="lazy" {sizes} {srcset} src={src.to_owned()} {alt} /> }
}

/// Whether an address is that of a drawing, which is served on a plate where a photo fills its frame.
pub fn is_drawing(src: &str) -> bool {
    src.rsplit('.').next().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
}
