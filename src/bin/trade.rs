//! The Trading Post bundle.

hoa_hari::bundle!(hoa_hari::games::trade::view::Page);
