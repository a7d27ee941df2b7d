//! The pictures in memory and in IndexedDB, each under the address that it will have on the site.

use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use publishing::picture_address;
use wasm_bindgen::JsValue;
use web::platform::database::{Database, DatabaseError};
use web_sys::{Blob, Url};

const DATABASE: Database = Database { name: "hoa-hari-studio", version: 1, store: "pictures", indexes: &[] };

#[derive(Clone, Default)]
pub struct Pictures(Rc<BTreeMap<String, Rc<Picture>>>);

struct Picture {
    bytes: Vec<u8>,
    /// A `blob:` address, which lasts as long as this does.
    url: String,
}

impl Drop for Picture {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.url);
    }
}

/// An address follows from a picture's bytes.
impl PartialEq for Pictures {
    fn eq(&self, other: &Self) -> bool {
        self.0.keys().eq(other.0.keys())
    }
}

impl Pictures {
    pub fn of_one(bytes: Vec<u8>) -> Option<(String, Self)> {
        let address = picture_address(&bytes)?;
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..]))).ok()?;
        let picture = Picture { bytes, url: Url::create_object_url_with_blob(&blob).ok()? };
        Some((address.clone(), Self(Rc::new([(address, Rc::new(picture))].into()))))
    }

    /// Those that are stored. Given the addresses in use, it drops the others. If it cannot, publishing says what is
    /// missing.
    pub async fn load(in_use: Option<Vec<String>>) -> Self {
        let load = async {
            let transaction = DATABASE.write().await?;
            let mut pictures = Self::default();
            for value in transaction.store().get_all(None, None)?.await? {
                let Some((address, one)) = Self::of_one(Uint8Array::new(&value).to_vec()) else { continue };
                if in_use.as_ref().is_none_or(|in_use| in_use.contains(&address)) {
                    pictures = pictures.with(&one);
                } else {
                    transaction.store().delete(JsValue::from(address))?.await?;
                }
            }
            transaction.commit().await?;
            Ok::<_, DatabaseError>(pictures)
        };
        load.await.unwrap_or_default()
    }

    pub async fn store(&self) -> Result<(), DatabaseError> {
        let transaction = DATABASE.write().await?;
        for (address, picture) in self.0.iter() {
            transaction.store().put(&Uint8Array::from(&picture.bytes[..]), Some(&address.into()))?.await?;
        }
        transaction.commit().await
    }

    pub fn with(&self, more: &Self) -> Self {
        Self(Rc::new(
            more.0
                .iter()
                .chain(self.0.iter())
                .map(|(address, picture)| (address.clone(), Rc::clone(picture)))
                .collect(),
        ))
    }

    pub fn url(&self, address: &str) -> Option<String> {
        self.0.get(address).map(|picture| picture.url.clone())
    }

    pub fn bytes(&self, address: &str) -> Option<&[u8]> {
        self.0.get(address).map(|picture| &picture.bytes[..])
    }
}
