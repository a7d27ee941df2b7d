//! The shared book's staff, as its client signs them in and its owner manages them.

use base::versioned::Versioned;
use booking::store::StoreError;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Client, Method, Transport};

/// A name and a passphrase.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// Absent or empty for the owner.
    #[serde(default)]
    pub name: String,
    /// The passphrase.
    pub passphrase: String,
    /// At sign-in, the `device` of an earlier session. Its tries are then counted apart from its network's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}

/// A passphrase in place of the one that someone has.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewPassphrase {
    /// The new passphrase.
    pub passphrase: String,
}

/// A sign-in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Session {
    /// It goes in the `Authorization` header, after `Bearer`.
    pub token: String,
    /// The name of the member of staff. The owner has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staff: Option<String>,
    /// Keep it for the next sign-in, so that others' wrong guesses cannot shut this device out. It admits no one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}

/// Someone whom the owner lets run the desk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Member {
    /// It is never used again.
    pub id: i64,
    /// What they sign in with, and what histories call them.
    pub name: String,
}

impl<T: Transport> Client<T> {
    /// Exchanges the owner's passphrase for a token.
    pub async fn sign_in(&self, passphrase: &str) -> Result<String, StoreError> {
        self.sign_in_as("", passphrase).await.map(|session| session.token)
    }

    /// Signs a member of staff in or, with an empty name, the owner.
    pub async fn sign_in_as(&self, name: &str, passphrase: &str) -> Result<Session, StoreError> {
        self.sign_in_from(None, name, passphrase).await
    }

    /// Likewise, with the `device` of an earlier session.
    pub async fn sign_in_from(
        &self,
        device: Option<String>,
        name: &str,
        passphrase: &str,
    ) -> Result<Session, StoreError> {
        let credentials = Credentials { device, ..credentials(name, passphrase) };
        self.ask(self.request(Method::Post, "session").with_json(&credentials)).await
    }

    /// Every member of staff, by name.
    pub async fn staff(&self) -> Result<Vec<Member>, StoreError> {
        self.ask(self.as_owner(Method::Get, "staff")).await
    }

    /// Lets someone sign in.
    pub async fn add_member(&self, name: &str, passphrase: &str) -> Result<Member, StoreError> {
        self.ask(self.as_owner(Method::Post, "staff").with_json(&credentials(name, passphrase))).await
    }

    /// Gives someone another passphrase, and ends their sign-ins.
    pub async fn set_passphrase(&self, member: &Member, passphrase: &str) -> Result<(), StoreError> {
        let request = self.as_owner(Method::Put, &format!("staff/{}", member.id));
        self.answer(request.with_json(&NewPassphrase { passphrase: passphrase.into() })).await.map(drop)
    }

    /// Removes someone, and ends their sign-ins.
    pub async fn remove_member(&self, member: &Member) -> Result<(), StoreError> {
        self.answer(self.as_owner(Method::Delete, &format!("staff/{}", member.id))).await.map(drop)
    }
}

fn credentials(name: &str, passphrase: &str) -> Credentials {
    Credentials { name: name.into(), passphrase: passphrase.into(), device: None }
}

impl Versioned for Session {
    const VERSION: u32 = 2;

    /// The first version was the owner's token alone.
    fn migrate(_: u32, data: &Value) -> Option<Self> {
        Some(Self { token: data.as_str()?.into(), ..Self::default() })
    }
}
