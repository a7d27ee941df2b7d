//! Swingy, with SQLite.

hoa_hari::bundle!(hoa_hari::swingy::view::Page);
