use base::time::{Instant, Span};
use booking::{Command, Context, Request};
use serde_json::{Value, json};
use weather::{Failure, Provider, Reply, Verdict, Weather};
use wording::prelude::*;

use crate::harness::outside_case;
use crate::support::{FRIDAY, book, friday_morning, item, on_friday, request, utc, venue, venue_with};

/// Half an hour before a 3-hour UTC mark.
const NOW: Instant = Instant(1_800_003_600 - 1800);

fn ok(body: &Value) -> Reply {
    Ok((200, body.to_string().into_bytes()))
}

fn verdict_at(weather: &Weather, now: Instant, minutes_ahead: i64) -> Verdict {
    let start = now.plus_minutes(minutes_ahead);
    weather.verdict(Span { start, end: start.plus_minutes(120) }, now, 18.0)
}

fn entry(celsius: f64, code: u32) -> Value {
    json!({ "main": { "temp": celsius }, "weather": [{ "id": code }] })
}

/// Blocks that end 30, 210, 390… minutes from now.
fn forecast(blocks: &[(f64, u32)]) -> Reply {
    let list = blocks.iter().zip((30..).step_by(180)).map(|(&(celsius, code), minutes)| {
        let mut block = entry(celsius, code);
        block["dt"] = NOW.plus_minutes(minutes).0.into();
        block
    });
    ok(&json!({ "cod": "200", "list": list.collect::<Vec<_>>() }))
}

fn owm(current: Reply, forecast: Reply, minutes_ahead: i64) -> Verdict {
    verdict_at(&Provider::OpenWeatherMap.read(&[current, forecast], NOW), NOW, minutes_ahead)
}

fn down() -> Reply {
    Err(Failure::Unreachable)
}

#[test]
fn exactly_18_is_too_cold_and_nothing_is_rounded() {
    assert_eq!(owm(ok(&entry(18.0, 800)), down(), 0), Verdict::Cold { lowest: 18.0, threshold: 18.0 });
    assert_eq!(owm(ok(&entry(18.01, 800)), down(), 0), Verdict::Open { lowest: 18.01 });
}

#[test]
fn the_lowest_temperature_is_interpolated() {
    let cooling = || forecast(&[(24.0, 800), (21.0, 800), (15.0, 800)]);
    assert_eq!(owm(ok(&entry(24.0, 800)), cooling(), 150), Verdict::Open { lowest: 19.0 });
    assert_eq!(owm(ok(&entry(24.0, 800)), cooling(), 180), Verdict::Cold { lowest: 18.0, threshold: 18.0 });
    let dip = forecast(&[(30.0, 800), (17.0, 800), (30.0, 800)]);
    assert_eq!(owm(ok(&entry(30.0, 800)), dip, 150), Verdict::Cold { lowest: 17.0, threshold: 18.0 });
}

#[test]
fn a_block_covers_the_three_hours_that_end_at_its_time() {
    let rain_from_210_to_390 =
        |ahead| owm(ok(&entry(22.0, 800)), forecast(&[(22.0, 800), (22.0, 800), (22.0, 500), (22.0, 800)]), ahead);
    assert!(rain_from_210_to_390(90).is_open());
    assert_eq!(rain_from_210_to_390(120), Verdict::WetLater);
    assert_eq!(rain_from_210_to_390(360), Verdict::WetLater);
    assert!(rain_from_210_to_390(390).is_open());
}

#[test]
fn cold_now_closes_a_sitting_that_is_about_to_start_whatever_the_forecast() {
    let after = |minutes| owm(ok(&entry(12.0, 800)), forecast(&[(22.0, 800); 4]), minutes);
    assert_eq!(after(30), Verdict::Cold { lowest: 12.0, threshold: 18.0 });
    assert!(after(31).is_open());
}

#[test]
fn the_present_counts_only_within_two_hours() {
    let fine = || forecast(&[(22.0, 800); 4]);
    assert_eq!(owm(ok(&entry(22.0, 500)), fine(), 120), Verdict::WetNow);
    assert!(owm(ok(&entry(22.0, 500)), fine(), 150).is_open());
    assert!(owm(ok(&entry(22.0, 800)), down(), 120).is_open());
    assert!(matches!(owm(ok(&entry(22.0, 800)), down(), 150), Verdict::Unknown(_)));
    assert!(matches!(owm(down(), fine(), 60), Verdict::Unknown(_)));
    assert!(matches!(owm(ok(&entry(22.0, 800)), fine(), 480), Verdict::Unknown(_)));
}

#[test]
fn any_wet_code_or_volume_is_wet() {
    for (code, volumes, is_wet) in [
        (200, json!({}), true),
        (699, json!({ "rain": null }), true),
        (771, json!({}), true),
        (781, json!({ "rain": {} }), true),
        (741, json!({ "rain": {} }), false),
        (800, json!({ "rain": { "1h": 0 } }), false),
        (800, json!({ "rain": { "1h": 0.1 } }), true),
        (800, json!({ "snow": { "3h": 1 } }), true),
    ] {
        let mut current = entry(25.0, code);
        current.as_object_mut().unwrap().extend(volumes.as_object().unwrap().clone());
        assert_eq!(matches!(owm(ok(&current), down(), 0), Verdict::WetNow | Verdict::SnowNow), is_wet, "{current}");
    }
}

#[test]
fn a_failure_keeps_the_deck_closed_and_says_why() {
    for (status, body, reason) in [
        (401, r#"{"cod":401}"#, "refused the restaurant's key"),
        (200, r#"{"cod":"429"}"#, "too many requests"),
        (400, r#"{"error":true,"reason":"x"}"#, "error 400"),
        (200, "<html>", "cannot read"),
        (200, "[]", "cannot read"),
    ] {
        for provider in [Provider::OpenWeatherMap, Provider::OpenMeteo] {
            let verdict = verdict_at(&provider.read(&[Ok((status, body.into()))], NOW), NOW, 0);
            assert!(matches!(&verdict, Verdict::Unknown(why) if why.in_words().contains(reason)), "{verdict:?}");
        }
    }
}

#[test]
fn open_meteo_blocks_are_the_hour_before_and_may_be_null() {
    let verdict = |codes: Value, rain: Value| {
        let time: Vec<_> = (3..=6).map(|hours| NOW.plus_minutes(hours * 60).0).collect();
        let hourly =
            json!({ "time": time, "temperature_2m": [20, null, 22, 9], "weather_code": codes, "precipitation": rain });
        verdict_at(&Provider::OpenMeteo.read(&[ok(&json!({ "hourly": hourly }))], NOW), NOW, 180)
    };
    assert_eq!(verdict(json!([61, 48, null, 61]), json!([1, null, 0, 1])), Verdict::Open { lowest: 20.0 });
    assert_eq!(verdict(json!([0, 0, 51, 0]), json!([0, 0, 0, 0])), Verdict::WetLater);
    assert_eq!(verdict(json!([0, 0, 0, 0]), json!([0, 0.1, 0, 0])), Verdict::WetLater);
    assert!(matches!(verdict(json!([0, null, 0, 0]), json!([0, null, 0, 0])), Verdict::Unknown(_)));
}

#[test]
fn the_key_chooses_the_provider() {
    let calls = |edits: &[_]| {
        let restaurant = venue_with(edits).restaurant;
        Provider::of(&restaurant.weather).calls(&restaurant)
    };
    assert_eq!(
        calls(&[("174.7633", "174.763349")]),
        ["/weatherapi/locationforecast/2.0/compact?lat=-36.8485&lon=174.7633"]
    );
    let open_meteo = &calls(&[(r#"api-key="""#, r#"provider="open-meteo""#)])[0];
    assert!(open_meteo.starts_with("/v1/forecast?latitude=-36.8485&longitude=174.7633&hourly="));
    assert!(open_meteo.contains("&timeformat=unixtime"));
    let on_pages =
        ["localhost", "127.0.0.1", "eat.example"].map(|host| Provider::for_page(&venue().restaurant.weather, host));
    assert_eq!(on_pages, [Provider::OpenMeteo, Provider::OpenMeteo, Provider::MetNorway]);
    let query = "lat=-36.8485&lon=174.7633&appid=a%26b&units=metric";
    let expected = [format!("/data/2.5/weather?{query}"), format!("/data/2.5/forecast?{query}")];
    assert_eq!(calls(&[(r#"api-key="""#, r#"api-key="a&amp;b""#)]), expected);
}

#[test]
fn weather_decides_a_new_deck_booking_and_nothing_else() {
    let venue = venue();
    assert!(book(on_friday(&venue), request(FRIDAY, "11:00", 4)).is_ok());
    assert!(book(on_friday(&venue), request(FRIDAY, "11:00", 15)).unwrap_err().contains("weather is unknown"));
    let fine = Provider::OpenWeatherMap.read(&[ok(&entry(22.0, 800))], friday_morning());
    let booking = book(Context { weather: &fine, ..on_friday(&venue) }, request(FRIDAY, "11:00", 15)).unwrap();
    let more_food = Command::Change(Request { items: vec![item("pie", 1)], ..request(FRIDAY, "11:00", 15) });
    assert!(crate::support::outcome(&more_food, Some(&booking), on_friday(&venue)).is_ok());
}

#[test]
#[ignore = "needs OUTSIDE_CASES"]
fn recorded_replies_give_the_right_verdict() {
    let folder = outside_case("weather");
    let read = |provider: Provider, name: &str, status, now| {
        provider.read(&[Ok((status, std::fs::read(folder.join(format!("{name}.json"))).unwrap()))], now)
    };
    for (name, status, expected) in [
        ("current_dry_warm_metric", 200, Verdict::Open { lowest: 22.55 }),
        ("current_rain_warm_metric", 200, Verdict::WetNow),
        ("current_clear_cold_metric", 200, Verdict::Cold { lowest: 12.0, threshold: 18.0 }),
        ("current_shower_no_rain_field_metric", 200, Verdict::WetNow),
        ("current_multi_mist_drizzle_rain_kelvin", 200, Verdict::WetNow),
        ("error_401", 401, Verdict::Unknown(Failure::KeyRefused)),
        ("error_404_2014", 200, Verdict::Unknown(Failure::Error(404))),
    ] {
        assert_eq!(verdict_at(&read(Provider::OpenWeatherMap, &format!("owm_{name}"), status, NOW), NOW, 30), expected);
    }

    let now = utc("2025-03-20T18:00");
    let weather = read(Provider::OpenWeatherMap, "owm_forecast_rain_kelvin", 200, now);
    assert_eq!(weather.forecast.len(), 40);
    assert!(matches!(verdict_at(&weather, now, 180), Verdict::Cold { lowest, .. } if (lowest - 13.75).abs() < 0.001));
    let wet = weather.forecast.iter().find(|block| block.reading.wet == Some(true)).unwrap().reading.at;
    assert_eq!(verdict_at(&weather, now, (wet.0 - now.0) / 60 - 120), Verdict::WetLater);

    let now = utc("2026-02-06T21:30");
    let weather = read(Provider::OpenMeteo, "openmeteo_hourly_iso8601", 200, now);
    assert_eq!(weather.forecast[0].reading.at, utc("2026-02-06T05:00"));
    assert!(matches!(verdict_at(&weather, now, 0), Verdict::Cold { lowest, .. } if lowest < 0.0));
}

/// Steps from half an hour ago, each with its length in hours, its temperature and its symbol.
fn met_norway(steps: &[(i64, f64, &str)]) -> Weather {
    let mut at = NOW.plus_minutes(-30);
    let step = |&(hours, celsius, symbol): &(i64, f64, &str)| {
        let time = jiff::Timestamp::from_second(at.0).unwrap().to_string();
        at = at.plus_minutes(hours * 60);
        let following = json!({ "summary": { "symbol_code": symbol }, "details": { "precipitation_amount": 0.0 } });
        json!({ "time": time, "data": { "instant": { "details": { "air_temperature": celsius } }, format!("next_{hours}_hours"): following } })
    };
    Provider::MetNorway
        .read(&[ok(&json!({ "properties": { "timeseries": steps.iter().map(step).collect::<Vec<_>>() } }))], NOW)
}

#[test]
fn a_step_of_met_norways_covers_the_hours_that_follow_it() {
    let fair = |hours, celsius| (hours, celsius, "fair_day");
    let weather = met_norway(&[
        fair(1, 20.0),
        fair(1, 22.0),
        fair(1, 22.0),
        (1, 22.0, "lightrain"),
        fair(6, 25.0),
        fair(6, 19.0),
        (6, 19.0, "snow"),
        fair(6, 0.0),
    ]);
    for (minutes_ahead, verdict) in [
        (0, Verdict::Open { lowest: 21.0 }),
        (30, Verdict::Open { lowest: 21.0 }),
        (45, Verdict::WetLater),
        (210, Verdict::Open { lowest: 23.0 }),
        (900, Verdict::SnowLater),
    ] {
        assert_eq!(verdict_at(&weather, NOW, minutes_ahead), verdict, "{minutes_ahead}");
    }
    assert!(matches!(verdict_at(&weather, NOW, 1400), Verdict::Unknown(_)));
}

#[test]
fn snow_is_not_called_rain() {
    assert_eq!(owm(ok(&entry(-1.0, 601)), down(), 0).in_words(), "it is snowing now");
    assert_eq!(
        verdict_at(&met_norway(&[(1, 0.0, "heavysleetshowers_night"), (1, 0.0, "fog")]), NOW, 0),
        Verdict::SnowNow
    );
    let open_meteo = Provider::OpenMeteo.read(&[ok(&json!({ "current": { "weather_code": 73 } }))], NOW);
    assert_eq!(verdict_at(&open_meteo, NOW, 0), Verdict::SnowNow);
}

#[test]
#[ignore = "needs OUTSIDE_CASES"]
fn a_recorded_reply_of_met_norways_is_read() {
    let recorded: Value =
        serde_json::from_slice(&std::fs::read(outside_case("weather/met_new_york_compact.json")).unwrap()).unwrap();
    let now = utc("2020-07-20T11:00");
    let weather = Provider::MetNorway.read(&[ok(&recorded["data"])], now);
    assert_eq!(weather.current.map(|present| (present.celsius, present.wet)), Some((Some(26.5), Some(false))));
    assert_eq!(weather.forecast.len(), 81);
    for hours in 0..200 {
        assert!(!matches!(verdict_at(&weather, now, hours * 60), Verdict::Unknown(_)), "{hours}");
    }
}
