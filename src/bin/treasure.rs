//! The Shadow Treasure bundle.

hoa_hari::bundle!(hoa_hari::treasure::view::Page);
