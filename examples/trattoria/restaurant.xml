<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented restaurant with the rules of a real one. docs/xml.md says what each setting means. -->
<restaurant version="1" lang="en-GB">
  <name lang="it">Trattoria Esempio</name>
  <tagline>Roman cooking, a wood grill and a heated terrace.</tagline>
  <address>14 Sample Market, London</address>
  <phone>020 7946 0123</phone>
  <email>ciao@example.com</email>
  <location latitude="51.526" longitude="-0.109" zone="Europe/London"/>
  <theme colour="#5a1f1b" accent="#2f6b3a"/>
  <games enabled="false"/>
  <documentation links="false"/>

  <hours sitting-minutes="120" every-minutes="15">
    <shift id="lunch" name="Lunch" days="tuesday wednesday thursday friday saturday sunday"
           from="12:00" to="15:00" last-sitting="14:00" sitting-minutes="90" max-arrivals="16"/>
    <shift id="dinner" name="Dinner" days="tuesday wednesday thursday friday saturday sunday"
           from="17:30" to="22:30" last-sitting="21:30">
      <sitting from-guests="5" minutes="150"/>
    </shift>
    <shift id="bank-holiday" name="Bank holiday lunch" dates="2027-05-03 2027-05-31" from="12:00" to="16:00"/>
    <shift id="new-year" name="New Year's Eve" dates="2027-12-31" from="18:00" to="01:00"
           times="18:00 21:15" sitting-minutes="180"/>
    <closed date="2027-08-02" until="2027-08-08" reason="Summer holiday"/>
  </hours>

  <online choose-table="optional" notice-minutes="60" max-party="8" change-until-minutes="120"
          max-per-visitor="4" hold-minutes="5" waitlist="true"/>
  <reminder hours-before="24"/>
  <deposit from-guests="6" per-guest="10.00" link="https://pay.example.com/deposit?client_reference_id={reference}"/>
  <policy>We keep a table for 15 minutes. A deposit is returned if you cancel by the day before.</policy>
  <privacy href="https://example.com/privacy"/>
  <prices currency="GBP" tax-name="VAT" tax-percent="20"/>
  <weather api-key=""/>
  <service url=""/>

  <area id="sala" name="Dining Room" kind="inside" days-ahead="90" width="1000" height="760">
    <feature kind="window" x="60" y="0" width="600" height="10"/>
    <feature kind="door" x="800" y="0" width="70" height="10"/>
    <feature kind="bar" x="940" y="250" width="46" height="250" label="BAR"/>
    <table number="1" label="Window" seats="2" shape="square" x="100" y="90"/>
    <table number="2" label="B2" seats="2" shape="square" x="250" y="90"/>
    <table number="3" seats="2" shape="square" x="400" y="90"/>
    <table number="4" seats="2" shape="square" x="550" y="90"/>
    <table number="5" seats="2" shape="square" x="700" y="90"/>
    <table number="6" seats="2" shape="square" x="850" y="90"/>
    <table number="7" seats="4" min-guests="2" shape="square" x="100" y="270"/>
    <table number="8" seats="4" min-guests="2" shape="square" x="250" y="270"/>
    <table number="9" seats="4" min-guests="2" shape="square" x="400" y="270"/>
    <table number="10" seats="2" shape="square" x="550" y="270"/>
    <table number="11" seats="2" shape="square" x="700" y="270"/>
    <table number="12" seats="4" min-guests="2" shape="square" x="850" y="270"/>
    <table number="13" seats="4" min-guests="2" shape="round" x="120" y="450"/>
    <table number="14" seats="4" min-guests="2" shape="round" x="330" y="450"/>
    <table number="15" seats="4" min-guests="2" shape="round" x="540" y="450"/>
    <table number="16" seats="4" shape="round" x="750" y="450" taken="true" note="Kept for walk-ins"/>
    <table number="17" seats="6" min-guests="4" shape="rectangle" x="150" y="650"/>
    <table number="18" seats="6" min-guests="4" shape="rectangle" x="430" y="650"/>
    <table number="19" seats="8" min-guests="5" shape="rectangle" x="740" y="650"/>
    <join tables="3 4"/>
    <join tables="10 11 12" min-guests="6"/>
  </area>

  <area id="private" name="Private Room" kind="inside" booking="request" days-ahead="365" width="600" height="300">
    <description>For 12 to 20 guests. We answer within a day.</description>
    <table number="20" seats="20" min-guests="12" shape="rectangle" x="300" y="150"/>
  </area>

  <area id="terrace" name="Terrace" kind="outside" covered="true" warmer-than="12" days-ahead="2" width="500" height="360">
    <description>Heaters and an awning.</description>
    <table number="21" seats="2" x="90" y="90"/>
    <table number="22" seats="2" x="250" y="90"/>
    <table number="23" seats="2" x="410" y="90"/>
    <table number="24" seats="4" x="90" y="260"/>
    <table number="25" seats="4" x="250" y="260"/>
    <table number="26" seats="4" x="410" y="260"/>
  </area>
</restaurant>
