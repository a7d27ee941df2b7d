//! Asking the shared book for the bookings that an import or a backup is compared with.

use booking::store::{Listing, Related, StoreError};

use super::{Client, Method, Transport};

impl<T: Transport> Client<T> {
    pub(super) async fn related(&self, related: &Related) -> Result<Listing, StoreError> {
        let mut all = Listing::default();
        for part in related.parts() {
            let request = self.as_owner(Method::Post, "related-bookings").with_json(&part);
            let Listing { bookings, unreadable, staff_notes, keep_days, .. } =
                self.ask(request.allowing_minutes()).await?;
            all.bookings.extend(bookings);
            all.unreadable.extend(unreadable);
            all.staff_notes.extend(staff_notes);
            all.keep_days = keep_days;
        }
        all.bookings.sort_unstable_by(Listing::order);
        all.bookings.dedup_by(|one, other| one.id == other.id);
        Ok(all)
    }
}
