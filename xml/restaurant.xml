<?xml version="1.0" encoding="UTF-8"?>
<!-- The restaurant. Edit it and upload it: the site shows the change on the next load. -->
<restaurant version="1" lang="en-NZ" clock="24" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="restaurant.xsd">
  <name lang="mi">Hoa Hari</name>
  <translation lang="en">Happy Friends</translation>
  <words lang="mi">Kauri Rimu Kiwi rēwena kūmara mānuka horopito</words>
  <tagline>Good food and good company, a few steps from the tide.</tagline>
  <about>
    We cook what the boats and the gardens bring in each morning. Take a table by the fire, by the
    windows or, when the day is warm and dry, out on the deck. Choose the very table you want, and
    order ahead if you like.
  </about>
  <picture src="static/images/hero.svg" alt="A red-roofed restaurant with a deck over the sea at sunset, under a tree with red flowers"/>
  <address>1 Sample Street, Example Bay, Auckland</address>
  <phone>09 000 0000</phone>
  <email>hello@example.com</email>
  <location latitude="-36.8485" longitude="174.7633" zone="Pacific/Auckland"/>

  <!-- The last sitting is the last that ends by closing time. A day with no line is closed. -->
  <hours sitting-minutes="120" every-minutes="30">
    <open day="monday" from="11:00" to="22:00"/>
    <open day="tuesday" from="11:00" to="22:00"/>
    <open day="wednesday" from="11:00" to="22:00"/>
    <open day="thursday" from="11:00" to="22:00"/>
    <open day="friday" from="11:00" to="22:00"/>
    <open day="saturday" from="11:00" to="22:00"/>
    <open day="sunday" from="11:00" to="22:00"/>
    <!-- <closed date="2027-02-06" reason="Waitangi Day"/> -->
  </hours>

  <online max-party="12" max-per-visitor="6"/>
  <prices currency="NZD" symbol="$" tax-name="GST" tax-percent="15"/>
  <weather api-key="" warmer-than="18"/>
  <service url=""/>
  <documentation links="true"/>

  <!-- Positions count from the plan's top left corner. A table's x and y are its centre. -->
  <area id="kauri" name="Kauri Room" kind="inside" days-ahead="3" width="480" height="540">
    <description>Timber, lamplight and an open fire.</description>
    <feature kind="window" x="50" y="0" width="150" height="10"/>
    <feature kind="window" x="280" y="0" width="150" height="10"/>
    <feature kind="fireplace" x="10" y="220" width="32" height="90"/>
    <feature kind="door" x="300" y="530" width="56" height="10"/>
    <feature kind="plant" x="414" y="474" width="52" height="52"/>
    <table number="1" seats="8" shape="rectangle" x="125" y="95" note="By the window"/>
    <table number="2" seats="6" shape="rectangle" x="355" y="95" note="By the window"/>
    <table number="3" seats="4" shape="round" x="140" y="265" note="Beside the fire"/>
    <table number="4" seats="4" shape="round" x="355" y="265" note="In the heart of the room"/>
    <table number="5" seats="2" shape="square" x="85" y="440" taken="true" note="In the corner"/>
    <table number="6" seats="2" shape="square" x="220" y="440" note="Near the door, with no steps"/>
    <join tables="1 2"/>
    <join tables="2 4"/>
    <join tables="3 4"/>
  </area>

  <area id="rimu" name="Rimu Room" kind="inside" days-ahead="3" width="480" height="540">
    <description>Bright and lively, beside the bar.</description>
    <feature kind="window" x="470" y="40" width="10" height="130"/>
    <feature kind="window" x="470" y="205" width="10" height="130"/>
    <feature kind="window" x="470" y="370" width="10" height="130"/>
    <feature kind="bar" x="10" y="190" width="46" height="170" label="BAR"/>
    <feature kind="door" x="0" y="440" width="10" height="56"/>
    <feature kind="plant" x="14" y="14" width="48" height="48"/>
    <table number="7" seats="8" shape="round" x="155" y="105" note="Our big round table"/>
    <table number="8" seats="6" shape="rectangle" x="370" y="105" note="With a sea view"/>
    <table number="9" seats="4" shape="square" x="175" y="275" taken="true" note="Beside the bar"/>
    <table number="10" seats="4" shape="square" x="370" y="275" note="With a sea view"/>
    <table number="11" seats="2" shape="round" x="195" y="445" note="Near the door, with no steps"/>
    <table number="12" seats="2" shape="round" x="380" y="445" note="With a sea view"/>
    <join tables="7 8"/>
    <join tables="8 10"/>
    <join tables="10 12"/>
    <join tables="11 12"/>
  </area>

  <area id="deck" name="The Deck" kind="outside" days-ahead="0" width="480" height="600">
    <description>Over the water, when it is warm and dry.</description>
    <feature kind="water" x="0" y="0" width="480" height="64" label="THE SEA"/>
    <feature kind="door" x="212" y="592" width="52" height="8"/>
    <feature kind="plant" x="8" y="544" width="48" height="48"/>
    <feature kind="plant" x="424" y="544" width="48" height="48"/>
    <table number="13" seats="8" shape="rectangle" x="120" y="475" note="Sheltered by the house"/>
    <table number="14" seats="6" shape="rectangle" x="360" y="475" note="Sheltered by the house"/>
    <table number="15" seats="4" shape="round" x="140" y="310" note="Under an umbrella"/>
    <table number="16" seats="4" shape="round" x="340" y="310" note="Under an umbrella"/>
    <table number="17" seats="2" shape="round" x="80" y="150" taken="true" note="At the water's edge"/>
    <table number="18" seats="2" shape="round" x="220" y="150" note="At the water's edge"/>
    <table number="19" seats="4" shape="square" x="380" y="150" note="At the water's edge"/>
    <join tables="13 14"/>
    <join tables="15 16"/>
    <join tables="18 19"/>
  </area>
</restaurant>
