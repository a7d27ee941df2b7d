//! The Spaceship bundle.

hoa_hari::bundle!(hoa_hari::games::spaceship::view::Page);
