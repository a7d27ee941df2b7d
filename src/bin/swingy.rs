//! Swingy, with SQLite.

hoa_hari::bundle!(hoa_hari::games::swingy::view::Page);
