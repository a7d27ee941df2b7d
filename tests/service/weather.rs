//! MET Norway on loopback, which is asked as its terms say.

use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::json;

use crate::clock::Clock;
use crate::harness::{Service, day};

const MODIFIED: &str = "Mon, 20 Jul 2020 11:44:31 GMT";

#[tokio::test]
async fn the_service_names_itself_and_asks_again_only_after_expires() {
    let calls = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&calls);
    let answer = async move |address: Uri, request: HeaderMap| {
        let first = jiff::Timestamp::now().as_second() / 3600 - 48;
        let step = |hour: i64| {
            let following =
                json!({ "summary": { "symbol_code": "fair_day" }, "details": { "precipitation_amount": 0 } });
            let data = json!({ "instant": { "details": { "air_temperature": 21 } }, "next_1_hours": following });
            json!({ "time": jiff::Timestamp::from_second(hour * 3600).unwrap().to_string(), "data": data })
        };
        let body = json!({ "properties": { "timeseries": (first..first + 96).map(step).collect::<Vec<_>>() } });
        let is_known = request.get("if-modified-since").is_some_and(|since| since == MODIFIED);
        heard.lock().unwrap().push((address.to_string(), request["user-agent"].to_str().unwrap().to_owned(), is_known));
        let headers = [("date", MODIFIED), ("last-modified", MODIFIED), ("expires", "Mon, 20 Jul 2020 12:14:31 GMT")];
        if is_known {
            (StatusCode::NOT_MODIFIED, headers, String::new())
        } else {
            (StatusCode::OK, headers, body.to_string())
        }
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());

    let clock = Clock::at(&day(0), "10:00");
    let service =
        Service::start(&[("WEATHER_ORIGIN", &origin), ("SITE_URL", "https://eat.example"), clock.setting()]).await;
    for (time, count) in [("10:00", 1), ("10:15", 1), ("10:29", 1), ("10:40", 2), ("10:55", 2)] {
        clock.set(&day(0), time, &[&service]).await;
        let weather = service.api.get("/api/v1/weather").await.1;
        assert_eq!(
            (&weather["provider"], &weather["current"]["celsius"]),
            (&json!("MetNorway"), &json!(21.0)),
            "{time}"
        );
        assert_eq!(calls.lock().unwrap().len(), count, "{time}");
    }
    let (address, agent, is_conditional) = calls.lock().unwrap().pop().unwrap();
    assert_eq!(address, "/weatherapi/locationforecast/2.0/compact?lat=-36.8485&lon=174.7633");
    assert!(
        is_conditional && agent.starts_with("HoaHari/") && agent.ends_with(" https://eat.example hello@example.com"),
        "{agent}"
    );
}
