//! Text messages, as the apps that open them read them.

use exchange::message::{Message, TextingApp};
use percent_encoding::percent_decode_str;

/// What an app makes of an `sms:` link. Android's decodes all of it, cuts it at `&`, and decodes the body as a form's.
fn received(link: &str, app: TextingApp) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8().unwrap().into_owned();
    let (_, query) = link.split_once('?').unwrap();
    let body = |query: &str| query.split('&').find_map(|part| part.strip_prefix("body=")).unwrap().to_owned();
    match app {
        TextingApp::Android => decode(&body(&decode(query)).replace('+', " ")),
        TextingApp::Other => decode(&body(query)),
    }
}

#[test]
fn a_text_arrives_with_its_link_whatever_is_in_the_name() {
    let text = |text: &str| Message::new(String::new(), text.into());
    let payment = "https://pay.example/x?for=a%20b+c&reference=KIWI-1";
    for app in [TextingApp::Android, TextingApp::Other] {
        let link =
            text(&format!("Tom & Ann, B&B 100%. Pay at {payment}\n+44 20")).by_text("07700 900123 x2", app).unwrap();
        assert!(link.starts_with("sms:07700900123?&body="));
        assert_eq!(received(&link, app), format!("Tom and Ann, B＆B 100％. Pay at {payment}\n+44 20"));
    }
    let for_another =
        text("Tom & Ann: https://eat.example/#/host/sent/v1-abc").by_text("07700 900123", TextingApp::Other);
    assert_eq!(
        received(&for_another.unwrap(), TextingApp::Android),
        "Tom and Ann: https://eat.example/#/host/sent/v1-abc"
    );
}
