//! Requests over the network. This is the only module that names reqwasm.

use base::t;
use base::text::Problems;
use gloo::timers::callback::Timeout;
use js_sys::{Promise, Reflect, Uint8Array};
use reqwasm::http::{Request, RequestCache, Response};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader};

/// How long one of the site's own files is given to arrive.
const FILE_TIMEOUT_SECONDS: u32 = 30;

#[wasm_bindgen]
extern "C" {
    /// The request for this file that `boot.js` began beside the wasm, handed over once.
    #[wasm_bindgen(js_namespace = hoaHari, js_name = takeEarlyFetch, catch)]
    fn take_early_fetch(path: &str) -> Result<Option<Promise>, JsValue>;

    #[wasm_bindgen(js_namespace = hoaHari, js_name = ownersWords, catch)]
    fn owners_words(element: &str) -> Result<Promise, JsValue>;
}

/// Why there was no answer. It finishes a sentence that starts with the other party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAnswer {
    /// The time ran out.
    #[error("did not answer within {0} seconds")]
    TimedOut(u32),
    /// The network failed, or the browser refused.
    #[error("could not be reached")]
    Unreachable,
}

/// What came back.
pub(crate) struct Answer {
    pub status: u16,
    /// The header that was asked for.
    pub header: Option<String>,
    pub body: Vec<u8>,
}

/// A request being put together.
pub struct Call(Request);

impl Call {
    /// A `GET`.
    pub fn get(url: &str) -> Self {
        Self(Request::get(url))
    }

    /// A `POST`.
    pub fn post(url: &str) -> Self {
        Self(Request::post(url))
    }

    /// A `PUT`.
    pub fn put(url: &str) -> Self {
        Self(Request::put(url))
    }

    /// A `DELETE`.
    pub fn delete(url: &str) -> Self {
        Self(Request::delete(url))
    }

    /// Adds a header, whose value must be ASCII.
    pub fn header(self, name: &str, value: &str) -> Self {
        Self(self.0.header(name, value))
    }

    /// Has the host asked whether a cached answer still stands.
    pub fn fresh(self) -> Self {
        Self(self.0.cache(RequestCache::NoCache))
    }

    /// Adds a body of JSON.
    pub fn json(self, body: &str) -> Self {
        Self(self.0.header("Content-Type", "application/json").body(body))
    }

    /// Sends it, and returns the status and the body.
    pub async fn send(self, timeout_seconds: u32) -> Result<(u16, Vec<u8>), NoAnswer> {
        self.send_for_header("Date", timeout_seconds).await.map(|answer| (answer.status, answer.body))
    }

    /// Sends it, and returns one header of the answer too.
    pub(crate) async fn send_for_header(self, name: &str, timeout_seconds: u32) -> Result<Answer, NoAnswer> {
        let controller = AbortController::new().map_err(|_| NoAnswer::Unreachable)?;
        let signal = controller.signal();
        let _deadline = Timeout::new(timeout_seconds * 1000, move || controller.abort());
        let answer = match self.0.abort_signal(Some(&signal)).send().await {
            Ok(response) => {
                let header = response.headers().get(name);
                receive(response).await.map(|(status, body)| Answer { status, header, body })
            }
            Err(_) => None,
        };
        answer.ok_or(if signal.aborted() { NoAnswer::TimedOut(timeout_seconds) } else { NoAnswer::Unreachable })
    }

    /// Sends it, and hands over a successful answer piece by piece. Returns the status. The time is for each piece.
    pub(crate) async fn stream(self, timeout_seconds: u32, mut take: impl FnMut(&[u8])) -> Result<u16, NoAnswer> {
        let controller = AbortController::new().map_err(|_| NoAnswer::Unreachable)?;
        let signal = controller.signal();
        let deadline = || {
            let controller = controller.clone();
            Timeout::new(timeout_seconds * 1000, move || controller.abort())
        };
        let receive = async {
            let mut _deadline = deadline();
            let response = self.0.abort_signal(Some(&signal)).send().await.ok()?;
            let Some(body) = response.body().filter(|_| response.ok()) else { return Some(response.status()) };
            let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
            loop {
                _deadline = deadline();
                let piece = Reflect::get(&JsFuture::from(reader.read()).await.ok()?, &"value".into()).ok()?;
                let Ok(piece) = piece.dyn_into::<Uint8Array>() else { return Some(response.status()) };
                take(&piece.to_vec());
            }
        };
        receive.await.ok_or(if signal.aborted() { NoAnswer::TimedOut(timeout_seconds) } else { NoAnswer::Unreachable })
    }
}

/// One of the site's own files. The host is always asked whether it changed, so an edit shows at once.
pub async fn site_file(path: &str) -> Result<Vec<u8>, Problems> {
    let answer = match early_answer(path).await {
        Some(answer) => Ok(answer),
        None => Call::get(path).fresh().send(FILE_TIMEOUT_SECONDS).await,
    };
    Err(Problems::whole_file(match answer {
        Ok((200..=299, body)) => return Ok(body),
        Ok((404, _)) => t!("the file is missing (the host answered HTTP 404)").into(),
        Ok((status, _)) => t!("the host answered HTTP {status} in place of the file", status),
        Err(NoAnswer::TimedOut(count)) => t!(
            "the site did not answer within {count} second" | "the site did not answer within {count} seconds",
            count
        ),
        Err(NoAnswer::Unreachable) => t!("the site could not be reached").into(),
    }))
}

/// The text of an element of `restaurant.xml` as the browser read it, which it may have despite a mistake elsewhere.
pub async fn salvage(element: &str) -> Option<String> {
    JsFuture::from(owners_words(element).ok()?).await.ok()?.as_string()
}

async fn early_answer(path: &str) -> Option<(u16, Vec<u8>)> {
    let response = JsFuture::from(take_early_fetch(path).ok()??).await.ok()?;
    receive(Response::from_raw(response.dyn_into().ok()?)).await
}

async fn receive(response: Response) -> Option<(u16, Vec<u8>)> {
    Some((response.status(), response.binary().await.ok()?))
}
