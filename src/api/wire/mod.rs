//! The bodies of requests and answers. They are documented in `docs/openapi.json`, and must not change.

pub mod site;
