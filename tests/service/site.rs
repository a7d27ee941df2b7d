//! The built site, as the service serves it.

use std::fs;
use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Service, dinner, empty_database};
use crate::support::{MENU, RESTAURANT};

#[tokio::test]
async fn code_is_sent_as_it_was_compressed_ahead_and_is_cached_for_good() {
    let site = tempfile::tempdir().unwrap();
    fs::create_dir(site.path().join("app-123")).unwrap();
    for file in ["index.html", "app-123/site_bg.wasm", "app-123/site_bg.wasm.br", "app-123/site_bg.wasm.gz"] {
        fs::write(site.path().join(file), file).unwrap();
    }
    let service = Service::start(&[("SITE_DIR", site.path().to_str().unwrap())]).await;
    let get = async |path: &str, accepted| {
        service.api.sending("accept-encoding", accepted).raw(&format!("GET {path}"), &Value::Null).await.unwrap()
    };

    for (accepted, encoding, ending) in
        [("gzip, br", Some("br"), ".br"), ("gzip", Some("gzip"), ".gz"), ("identity", None, "")]
    {
        let response = get("/app-123/site_bg.wasm", accepted).await;
        let header = |name| response.headers().get(name).map(|value| value.to_str().unwrap());
        assert_eq!(header("content-encoding"), encoding);
        assert_eq!(header("content-type"), Some("application/wasm"));
        assert_eq!(header("cache-control"), Some("public, max-age=31536000, immutable"));
        assert_eq!(header("vary"), Some("accept-encoding"));
        assert_eq!(response.text().await.unwrap(), format!("app-123/site_bg.wasm{ending}"));
    }
    for (path, status) in [("/", 200), ("/index.html", 200), ("/xml/menu.xml", 200), ("/app-124/site_bg.wasm", 404)] {
        let response = get(path, "gzip, br").await;
        assert_eq!(response.status(), status, "{path}");
        assert_eq!(response.headers()["cache-control"], "no-cache", "{path}");
    }
}

#[tokio::test]
async fn a_program_with_the_site_at_its_end_needs_only_a_database_and_no_certificates() {
    let folder = tempfile::tempdir().unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path().join("site.zip")).unwrap());
    let files = [
        ("index.html", "front"),
        ("app-1/a.js", "plain"),
        ("app-1/a.js.br", "small"),
        ("xml/restaurant.xml", RESTAURANT),
        ("xml/menu.xml", MENU),
    ];
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let pack = [
        "-c",
        r#"cat "$0" site.zip >service && chmod +x service && rm site.zip"#,
        env!("CARGO_BIN_EXE_hoa-hari-service"),
    ];
    assert!(Command::new("sh").args(pack).current_dir(&folder).status().unwrap().success());
    let database = empty_database().await;
    let command = || {
        let mut command = Command::new(folder.path().join("service"));
        command.current_dir(&folder).env_clear().env("DATABASE_URL", &database).env("PORT", "0");
        command.env("SSL_CERT_FILE", "/dev/null").env("SSL_CERT_DIR", folder.path().join("none"));
        command
    };
    let passphrase = String::from_utf8(command().arg("--show-passphrase").output().unwrap().stdout).unwrap();
    let again = command();
    let service = Service::launch(command(), &database, folder).ready().await;

    assert_eq!(service.api.call("POST /api/v1/session", json!({ "passphrase": passphrase.trim() })).await.0, 201);
    assert_eq!(service.api.call("POST /api/v1/session", json!({ "passphrase": "" })).await.0, 401);
    assert!(!service.log().contains(passphrase.trim()));
    assert_eq!(service.api.get("/").await, (200, json!("front")));
    assert_eq!(service.api.get("/app-1/a.js").await, (200, json!("plain")));
    assert_eq!(service.api.sending("accept-encoding", "gzip, br").get("/app-1/a.js").await, (200, json!("small")));
    assert_eq!(service.api.book("key", dinner(4)).await.0, 201);

    // A set-up that reads its files from the working folder goes on doing so.
    fs::create_dir(service.xml_folder().join("xml")).unwrap();
    fs::write(service.xml_folder().join("xml/restaurant.xml"), RESTAURANT.replace(r#"number="3""#, r#"number="30""#))
        .unwrap();
    fs::write(service.xml_folder().join("xml/menu.xml"), MENU).unwrap();
    let beside_its_files = Service::launch(again, &database, tempfile::tempdir().unwrap()).ready().await;
    assert_eq!(beside_its_files.api.book("other", dinner(30)).await.0, 201);
}
