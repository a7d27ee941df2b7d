//! Email addresses.

use email_address::EmailAddress;

use super::unicode::is_invisible;

/// Whether it is a plain address with a domain of several names. Quotes, comments and numbers in brackets are refused,
/// since mail rarely passes them.
pub fn is_email(value: &str) -> bool {
    let is_written = |sign: char| sign.is_ascii() || sign.is_alphanumeric();
    let is_name = |label: &str| !label.is_empty() && label.chars().all(|sign| sign.is_alphanumeric() || sign == '-');
    value.split_once('@').is_some_and(|(user, domain)| {
        let is_user = !user.contains('"') && user.chars().all(is_written) && EmailAddress::is_valid_local_part(user);
        let is_domain = domain.contains('.') && domain.split('.').all(is_name) && EmailAddress::is_valid_domain(domain);
        is_user && is_domain && !value.contains(is_invisible)
    })
}
