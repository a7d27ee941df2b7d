//! Filling the host's form in from a guest who is known, and taking that back.

use base::phone::Country;
use restaurant::Allergen;

use super::HostForm;
use crate::guests::{Guest, Identity};

impl HostForm {
    /// The form with a known guest's name and allergies. A whole number, an address or a language that was given stays.
    pub fn filled_from(&self, guest: &Guest, country: Country) -> Self {
        let mut form = self.clone();
        let request = &mut form.request;
        let typed = Identity::typed(&request.phone).visitor();
        if !guest.identities.iter().any(|identity| typed.shares_details_with(&identity.visitor(), country)) {
            request.phone.clone_from(&guest.identity.phone);
        }
        if !guest.name.is_empty() {
            request.name.clone_from(&guest.name);
        }
        if request.email.trim().is_empty() {
            request.email.clone_from(&guest.identity.email);
        }
        if request.lang.is_none() {
            request.lang = guest.bookings.iter().rev().find_map(|booking| booking.lang.clone());
        }
        guest.notes.avoids.iter().for_each(|allergen| allergen.add_to(request.avoids.get_or_insert_default()));
        form
    }

    /// The form without what turned `before` into `filled`. Whatever has been typed over that since stays.
    pub fn unfilled(&self, before: &Self, filled: &Self) -> Self {
        let mut form = self.clone();
        let [before_request, filled_request] = [before, filled].map(|form| &form.request);
        let request = &mut form.request;
        for (now, before, filled) in [
            (&mut request.name, &before_request.name, &filled_request.name),
            (&mut request.phone, &before_request.phone, &filled_request.phone),
            (&mut request.email, &before_request.email, &filled_request.email),
        ] {
            if now == filled {
                now.clone_from(before);
            }
        }
        if request.lang == filled_request.lang {
            request.lang.clone_from(&before_request.lang);
        }
        let has = |form: &Self, allergen: &Allergen| form.request.avoids.iter().flatten().any(|own| own == allergen);
        request.avoids.iter_mut().for_each(|avoids| avoids.retain(|own| has(before, own) || !has(filled, own)));
        form
    }
}
