//! The Trading Post bundle.

hoa_hari::bundle!(hoa_hari::trade::view::Page);
