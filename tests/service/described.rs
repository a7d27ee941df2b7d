//! Holds every reply that any test gets against `docs/openapi.json`.

use std::sync::{LazyLock, Mutex};

use boon::{Compiler, Schemas};
use serde_json::Value;

use crate::harness::Service;

const FILE: &str = "docs/openapi.json";
const ADDRESS: &str = "file:///openapi.json";

static DESCRIPTION: LazyLock<Value> = LazyLock::new(|| serde_json::from_slice(&std::fs::read(FILE).unwrap()).unwrap());

/// Why a reply to a call, such as `GET /healthz`, is not as described. A route that is not described may say anything.
pub fn fault_in(call: &str, status: u16, body: &Value) -> Option<String> {
    static CHECKED: LazyLock<Mutex<Vec<(String, Schemas, boon::SchemaIndex)>>> = LazyLock::new(Mutex::default);
    let (method, address) = call.split_once(' ').unwrap();
    let path = address.split('?').next().unwrap();
    let is_route = |route: &&String| match route.split_once("{id}") {
        Some((start, end)) => {
            path.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)).is_some_and(|id| !id.contains('/'))
        }
        None => *route == path,
    };
    let route = DESCRIPTION["paths"].as_object().unwrap().keys().find(is_route)?;
    let answer = format!("/paths/{}/{}/responses/{status}", route.replace('/', "~1"), method.to_lowercase());
    if DESCRIPTION.pointer(&answer).is_none() {
        return Some(format!("{call}: {status} is not described"));
    }
    let schema = format!("{answer}/content/application~1json/schema");
    DESCRIPTION.pointer(&schema)?;
    let mut checked = CHECKED.lock().unwrap();
    if !checked.iter().any(|(known, ..)| *known == schema) {
        let mut compiler = Compiler::new();
        let mut schemas = Schemas::new();
        compiler.add_resource(ADDRESS, closed(DESCRIPTION.clone())).unwrap();
        let index =
            compiler.compile(&format!("{ADDRESS}#{}", schema.replace('{', "%7B").replace('}', "%7D")), &mut schemas);
        checked.push((schema.clone(), schemas, index.unwrap()));
    }
    let (_, schemas, index) = checked.iter().find(|(known, ..)| *known == schema)?;
    schemas.validate(body, *index).err().map(|error| format!("{call}: {error:#}"))
}

/// A field that the description leaves out is a fault too.
fn closed(mut description: Value) -> Value {
    let schemas = description["components"]["schemas"].as_object_mut().unwrap().values_mut();
    schemas
        .filter(|schema| schema.get("properties").is_some())
        .for_each(|schema| schema["additionalProperties"] = false.into());
    description
}

pub fn assert_described(call: &str, status: u16, body: &Value) {
    assert_eq!(fault_in(call, status, body), None, "{body}");
}

#[tokio::test]
async fn the_file_is_what_the_routes_generate() {
    let service = Service::start(&[]).await;
    let generated = service.api.raw("GET /api/v1/openapi.json", &Value::Null).await.unwrap().text().await.unwrap();
    let generated: Value = serde_json::from_str(&generated).unwrap();
    if std::env::var_os("WRITE_OPENAPI").is_some() {
        std::fs::write(FILE, format!("{generated:#}\n")).unwrap();
    } else {
        assert!(generated == *DESCRIPTION, "run `WRITE_OPENAPI=1 scripts/test service` to write {FILE} again");
    }
}

#[test]
fn a_reply_that_strays_from_the_description_is_caught() {
    let occupancy = serde_json::json!({ "tables": [4], "span": { "start": 0, "end": 1 }, "guests": 2 });
    let fault = |status, changes| {
        fault_in(
            "GET /api/v1/availability?date=x",
            status,
            &vec![crate::harness::with(occupancy.clone(), changes)].into(),
        )
    };
    assert_eq!(fault(200, serde_json::json!({})), None);
    for (status, changes) in [(418, "{}"), (200, r#"{"guests":"two"}"#), (200, r#"{"name":"Ann"}"#)] {
        assert!(fault(status, changes.parse().unwrap()).is_some(), "{status} {changes}");
    }
}
