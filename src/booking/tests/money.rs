use base::versioned::{decode, encode};
use booking::{Booking, Command, Request};
use exchange::spreadsheet::spreadsheet;
use restaurant::{Menu, Restaurant, Venue};

use crate::support::{FRIDAY, RESTAURANT, book, item, on_friday, request, zones};

fn files(currency: &str, price: &str) -> [String; 2] {
    let prices = format!(r#"currency="{currency}" tax-name="Tax" tax-percent="10""#);
    let restaurant = RESTAURANT.replace(r#"currency="NZD" symbol="$" tax-name="GST" tax-percent="15""#, &prices);
    let dish = |id| format!(r#"<dish id="{id}"><name>{id}</name><price>{price}</price></dish>"#);
    [restaurant, format!(r#"<menu><category name="All">{}{}</category></menu>"#, dish("soup"), dish("tea"))]
}

fn priced(currency: &str, price: &str) -> Result<Venue, String> {
    let [restaurant, menu] = files(currency, price);
    let restaurant = Restaurant::read(restaurant.as_bytes(), zones).unwrap();
    let menu =
        Menu::read_in(menu.as_bytes(), &restaurant.pricing).map_err(|problems| problems.messages("m")[0].clone())?;
    Ok(Venue { restaurant, menu })
}

fn soup(venue: &Venue) -> Booking {
    book(on_friday(venue), Request { items: vec![item("soup", 1)], ..request(FRIDAY, "18:00", 4) }).unwrap()
}

#[test]
fn each_currency_has_its_own_decimals() {
    for (currency, price, total, tax, smallest_units) in [
        ("JPY", "1280", "¥1,280", "¥116", 1280),
        ("jpy", "￥１，２８０", "¥1,280", "¥116", 1280),
        ("JPY", "1280.00", "¥1,280", "¥116", 1280),
        ("VND", "1250000", "VND 1,250,000", "VND 113,636", 1_250_000),
        ("VND", "1.250.000", "VND 1,250,000", "VND 113,636", 1_250_000),
        ("KWD", "1.255", "KWD 1.255", "KWD 0.114", 1255),
        ("KWD", "2,5", "KWD 2.500", "KWD 0.227", 2500),
        ("NZD", "１９．９０", "$19.90", "$1.81", 1990),
        ("EUR", "1.234,50", "€1,234.50", "€112.23", 123_450),
        ("Shells", "3", "SHELLS 3.00", "SHELLS 0.27", 300),
    ] {
        let order = soup(&priced(currency, price).unwrap()).order;
        let shown = [order.total(), order.pricing.tax_in(order.total())].map(|amount| order.pricing.show(amount));
        assert_eq!(
            (shown, order.total_in_smallest_unit()),
            ([total, tax].map(String::from), smallest_units),
            "{price}"
        );
    }
}

#[test]
fn a_price_that_could_be_read_two_ways_is_refused() {
    for (currency, price) in
        [("NZD", "1,990"), ("NZD", "1.990"), ("KWD", "1,250"), ("JPY", "12,80,0"), ("VND", "12345678901")]
    {
        assert!(priced(currency, price).unwrap_err().contains("should be an amount like"), "{currency} {price}");
    }
}

#[test]
fn an_amount_stored_with_two_decimals_keeps_its_value_beside_finer_ones() {
    let released = encode(&soup(&priced("NZD", "1.25").unwrap())).replace("NZD", "KWD").replace('$', "KWD ");
    let booking: Booking = decode(&released).unwrap();
    assert_eq!(
        (booking.order.pricing.show(booking.order.total()).as_str(), booking.order.total_in_smallest_unit()),
        ("KWD 1.250", 1250)
    );
    let more = Command::Change(Request { items: vec![item("soup", 1), item("tea", 1)], ..Request::of(&booking) });
    let order =
        crate::support::outcome(&more, Some(&booking), on_friday(&priced("KWD", "0.505").unwrap())).unwrap().order;
    assert_eq!(order.pricing.show(order.total()), "KWD 1.755");
}

#[test]
fn the_csv_has_plain_figures_in_the_currencys_decimals() {
    let file = spreadsheet(&crate::support::venue().restaurant.hours.zone, &[soup(&priced("VND", "1250000").unwrap())])
        .unwrap();
    assert!(String::from_utf8(file).unwrap().contains(",1250000,"));
}
