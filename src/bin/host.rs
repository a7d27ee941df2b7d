//! The host's desk.

hoa_hari::bundle!(hoa_hari::desk::Page);
