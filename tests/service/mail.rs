use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;

use serde_json::{Value, json};

use crate::harness::{Service, dinner, eventually, link, sql, with};

/// A mail server on loopback that turns its first caller away. It passes on each message that it takes.
pub fn mail_server() -> (String, mpsc::Receiver<String>) {
    let (listener, (taken, messages)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        listener.accept()?.0.write_all(b"421 Try later\r\n")?;
        listener.incoming().try_for_each(|caller| converse(caller?, &taken))
    });
    (url, messages)
}

fn converse(mut caller: TcpStream, taken: &mpsc::Sender<String>) -> std::io::Result<()> {
    let mut lines = BufReader::new(caller.try_clone()?).lines().map_while(Result::ok);
    caller.write_all(b"220 Ready\r\n")?;
    while let Some(command) = lines.next() {
        if command == "DATA" {
            caller.write_all(b"354 Go on\r\n")?;
            let message: Vec<_> = lines.by_ref().take_while(|line| line != ".").collect();
            // Undo the soft line breaks of quoted-printable.
            let _ = taken.send(message.join("\n").replace("=\n", ""));
        }
        caller.write_all(b"250 OK\r\n")?;
    }
    Ok(())
}

#[tokio::test]
async fn guest_and_restaurant_each_get_one_email_though_the_server_first_fails() {
    let (url, messages) = mail_server();
    let service = Service::start(&[("SMTP_URL", &url), ("SITE_URL", "https://eat.example/")]).await;
    let wanted = with(dinner(4), json!({ "email": "guest@example.org" }));
    let (status, booking) = service.api.book("key", wanted.clone()).await;
    assert_eq!((status, service.api.book("key", wanted).await.0), (201, 201));
    let delivered = async || {
        eventually(async || (sql(&service.database, "SELECT FROM outbox").await.unwrap() == 0).then_some(())).await;
        let mut delivered: Vec<_> = messages.try_iter().collect();
        delivered.sort_by_key(|message| !message.contains("To: guest@example.org"));
        <[String; 2]>::try_from(delivered).unwrap()
    };

    let [guests, restaurants] = delivered().await;
    assert!(
        guests.contains(&format!("https://eat.example/#/bookings/{}", booking["id"].as_str().unwrap())),
        "{guests}"
    );
    assert!(restaurants.contains("To: hello@example.com") && restaurants.contains("021 555 0199"));
    for message in [guests, restaurants] {
        assert!(
            message.contains("Subject: Booking confirmed")
                && message.contains("text/calendar")
                && message.contains("BEGIN:VEVENT")
        );
    }
    assert!(service.log().contains("the server answered 421") && !service.log().contains("guest@"));

    service.api.call(&format!("DELETE {}", link(&booking)), Value::Null).await;
    assert!(delivered().await.iter().all(|message| message.contains("STATUS:CANCELLED")));
}
