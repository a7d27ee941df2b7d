//! The shared book's staff, as its client signs them in and its owner manages them.

use booking::store::StoreError;

use super::{Client, Method, Transport};
use crate::wire::{Credentials, Member, NewPassphrase, Session};

impl<T: Transport> Client<T> {
    /// Signs a member of staff in or, with an empty name, the owner. `device` is that of an earlier session.
    pub async fn sign_in(&self, device: Option<String>, name: &str, passphrase: &str) -> Result<Session, StoreError> {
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
