//! The Shadow Treasure bundle.

hoa_hari::bundle!(hoa_hari::games::treasure::view::Page);
