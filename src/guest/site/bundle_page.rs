//! A page whose code is fetched when it is first shown.

use base::t;
use web::platform::bundle::{Loaded, Mounted};
use web::ui::waiting;
use web_sys::Element;
use yew::prelude::*;

use crate::pages::frame;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub phone: Option<String>,
    /// The language of a bundle that is not translated.
    #[prop_or_default]
    pub lang: Option<AttrValue>,
}

pub fn reload_button() -> Html {
    html! { <button class="button primary" onclick={|_| web::platform::page::reload()}>{ t!("Try again") }</button> }
}

enum Stage {
    Fetching,
    Shown { _until_dropped: Mounted },
    Failed,
}

/// Key this by the bundle's name: it fetches once, when it is created.
pub struct BundlePage {
    host: NodeRef,
    stage: Stage,
}

impl Component for BundlePage {
    type Message = Option<Loaded>;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_future(Loaded::load(context.props().name));
        Self { host: NodeRef::default(), stage: Stage::Fetching }
    }

    fn update(&mut self, _: &Context<Self>, loaded: Option<Loaded>) -> bool {
        let mounted = loaded.zip(self.host.cast::<Element>()).and_then(|(bundle, host)| bundle.mount(&host));
        self.stage = mounted.map_or(Stage::Failed, |mounted| Stage::Shown { _until_dropped: mounted });
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let status = match self.stage {
            Stage::Fetching => waiting(t!("Loading…")),
            Stage::Shown { .. } => Html::default(),
            Stage::Failed => frame::trouble(
                t!("This page did not load"),
                t!("The connection may have dropped, or the site may just have been updated."),
                context.props().phone.as_deref(),
                reload_button(),
            ),
        };
        html! { <>{ status }<div ref={&self.host} lang={&context.props().lang} /></> }
    }
}
