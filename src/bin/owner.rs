//! The owner's studio.

hoa_hari::bundle!(hoa_hari::studio::Page);
