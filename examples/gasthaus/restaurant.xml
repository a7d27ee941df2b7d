<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented inn: three languages, a beer garden, a shared table, a counter that is paid ahead and a wine evening. -->
<restaurant version="1" lang="de-DE">
  <name>Gasthaus zum Beispiel</name>
  <tagline>Badische Küche unter alten Kastanien.</tagline>
  <about>Wir kochen, was der Markt am Morgen hergibt.

Im Sommer sitzen Sie im **Biergarten**, im Winter am Kachelofen.</about>
  <address>Musterstraße 1, 79098 Freiburg</address>
  <phone>+49 (0)761 000 000</phone>
  <email>servus@example.com</email>
  <location latitude="47.995" longitude="7.852" zone="Europe/Berlin"/>
  <theme colour="#2d3b2a" accent="#9a3b12"/>
  <games enabled="false"/>
  <documentation links="false"/>
  <link href="https://example.com/karte" title="Anfahrt"/>

  <page id="impressum" title="Impressum">Gasthaus zum Beispiel GmbH, Musterstraße 1, 79098 Freiburg

[servus@example.com](mailto:servus@example.com)</page>
  <page id="privacy" title="Datenschutz">Wir speichern Ihre Angaben nur für Ihre Reservierung.</page>

  <hours sitting-minutes="120" every-minutes="30">
    <shift id="mittag" name="Mittag" days="wednesday thursday friday saturday sunday" from="11:30" to="14:30" sitting-minutes="90"/>
    <shift id="abend" name="Abend" days="wednesday thursday friday saturday sunday" from="17:30" to="23:00" last-sitting="21:00"/>
  </hours>

  <event id="wein" name="Weinabend" date="2027-11-12" time="19:00" minutes="240" area="saal" seats="24" price="89.00"
         pay-minutes="15" refund-until-minutes="4320">
    <description>Fünf Gänge und sieben Weine vom Kaiserstuhl.</description>
  </event>

  <online max-party="10" max-per-visitor="4" hold-minutes="5" waitlist="true"/>
  <reminder hours-before="24"/>
  <message kind="confirmation">Parken können Sie im Hof.</message>
  <question id="dog" label="Kommt ein Hund mit?" kind="yes-no"/>
  <question id="occasion" label="Gibt es einen Anlass?" kind="choice" from-guests="4">
    <option id="birthday" name="Geburtstag"/>
    <option id="business" name="Geschäftsessen"/>
  </question>
  <question id="news" label="Schicken Sie mir Neuigkeiten per E-Mail." kind="consent"/>
  <prices currency="EUR" tax-name="MwSt." tax-percent="7"/>
  <weather api-key=""/>
  <service url=""/>

  <area id="stube" name="Stube" kind="inside" days-ahead="90" width="900" height="620">
    <feature kind="fireplace" x="10" y="240" width="32" height="90"/>
    <table number="1" seats="2" shape="square" x="130" y="90"/>
    <table number="2" seats="2" shape="square" x="290" y="90"/>
    <table number="3" seats="4" shape="square" x="450" y="90"/>
    <table number="4" seats="4" shape="square" x="610" y="90"/>
    <table number="5" seats="4" shape="square" x="770" y="90"/>
    <table number="6" seats="4" shape="round" x="170" y="290"/>
    <table number="7" seats="6" min-guests="3" shape="rectangle" x="430" y="290"/>
    <table number="8" seats="6" min-guests="3" shape="rectangle" x="720" y="290"/>
    <table number="9" label="Stammtisch" seats="12" shared="true" shape="rectangle" x="450" y="510"/>
    <join tables="7 8"/>
  </area>

  <area id="tresen" name="Küchentresen" kind="inside" days-ahead="60" width="600" height="240">
    <description>Acht Gänge, direkt am Herd.</description>
    <deposit kind="prepayment" per-guest="145.00" pay-minutes="15" refund-until-minutes="2880"/>
    <table number="10" label="Tresen" seats="12" shared="true" shape="rectangle" x="300" y="120"/>
  </area>

  <area id="saal" name="Saal" kind="inside" booking="request" days-ahead="365" width="900" height="300">
    <table number="11" label="Tafel" seats="28" shared="true" shape="rectangle" x="450" y="150"/>
  </area>

  <area id="garten" name="Biergarten" kind="outside" fallback="stube" warmer-than="16" days-ahead="60" width="640" height="380">
    <table number="21" seats="4" x="110" y="100"/>
    <table number="22" seats="4" x="320" y="100"/>
    <table number="23" seats="4" x="530" y="100"/>
    <table number="24" seats="6" shape="rectangle" x="170" y="280"/>
    <table number="25" seats="6" shape="rectangle" x="470" y="280"/>
  </area>

  <language code="fr">
    <say for="Badische Küche unter alten Kastanien.">Cuisine badoise sous de vieux marronniers.</say>
    <say for="Biergarten">Jardin</say>
    <say for="Kommt ein Hund mit?">Venez-vous avec un chien ?</say>
    <say for="Parken können Sie im Hof.">Vous pouvez vous garer dans la cour.</say>
    <say for="Flammkuchen">Tarte flambée</say>
  </language>
  <language code="en">
    <say for="Badische Küche unter alten Kastanien.">Baden cooking under old chestnut trees.</say>
    <say for="Biergarten">Beer garden</say>
  </language>
</restaurant>
