//! The Spaceship bundle.

hoa_hari::bundle!(hoa_hari::spaceship::view::Page);
