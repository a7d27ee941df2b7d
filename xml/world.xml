<?xml version="1.0" encoding="UTF-8"?>
<!-- The rooms of Trading Post. New players arrive in the first. Its items are in static/trade/items.csv. -->
<world version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="world.xsd">
  <room id="post" column="2" row="2">
    <name>Trading Post</name>
    <description>A striped stall where everything is for swapping and nothing is for sale.</description>
    <image>static/images/trade/scenery/stall.svg</image>
    <backdrop>static/images/trade/scenery/town.svg</backdrop>
    <exit direction="north" to="forest"/>
    <exit direction="east" to="school"/>
    <exit direction="south" to="beach"/>
    <exit direction="west" to="camp"/>
  </room>
  <room id="cave" column="1" row="1">
    <name>Glow-worm Cave</name>
    <description>A thousand tiny lights hang from the roof. Whisper, or they go out.</description>
    <image>static/images/trade/sparkles.svg</image>
    <backdrop>static/images/trade/scenery/cave.svg</backdrop>
    <exit direction="east" to="forest"/>
    <exit direction="south" to="camp"/>
  </room>
  <room id="forest" column="2" row="1">
    <name>Fern Forest</name>
    <description>Ferns curl over the track, and a fantail follows you about.</description>
    <image>static/images/trade/forest.svg</image>
    <backdrop>static/images/trade/scenery/bush.svg</backdrop>
    <exit direction="east" to="farm"/>
    <exit direction="south" to="post"/>
    <exit direction="west" to="cave"/>
  </room>
  <room id="farm" column="3" row="1">
    <name>Sheep Farm</name>
    <description>The sheep stop chewing to see what you have brought.</description>
    <image>static/images/trade/sheep.svg</image>
    <backdrop>static/images/trade/scenery/meadow.svg</backdrop>
    <exit direction="east" to="volcano"/>
    <exit direction="west" to="forest"/>
  </room>
  <room id="volcano" column="4" row="1">
    <name>Sleepy Volcano</name>
    <description>It snores now and then. The ground is warm through your shoes.</description>
    <image>static/images/trade/volcano.svg</image>
    <backdrop>static/images/trade/scenery/meadow.svg</backdrop>
    <exit direction="south" to="fair"/>
    <exit direction="west" to="farm"/>
  </room>
  <room id="camp" column="1" row="2">
    <name>Campsite</name>
    <description>Somebody has been toasting marshmallows.</description>
    <image>static/images/trade/tent.svg</image>
    <backdrop>static/images/trade/scenery/bush.svg</backdrop>
    <exit direction="north" to="cave"/>
    <exit direction="east" to="post"/>
  </room>
  <room id="school" column="3" row="2">
    <name>School</name>
    <description>The bell has just rung, and students spill out with their bags wide open.</description>
    <image>static/images/trade/school.svg</image>
    <backdrop>static/images/trade/scenery/town.svg</backdrop>
    <exit direction="east" to="fair"/>
    <exit direction="south" to="wharf"/>
    <exit direction="west" to="post"/>
  </room>
  <room id="fair" column="4" row="2">
    <name>Fairground</name>
    <description>The big wheel turns, and the air smells of candyfloss.</description>
    <image>static/images/trade/fair.svg</image>
    <backdrop>static/images/trade/scenery/meadow.svg</backdrop>
    <exit direction="north" to="volcano"/>
    <exit direction="west" to="school"/>
  </room>
  <room id="pools" column="1" row="3">
    <name>Rock Pools</name>
    <description>A crab waves one claw. It may be saying hello.</description>
    <image>static/images/trade/crab.svg</image>
    <backdrop>static/images/trade/scenery/shore.svg</backdrop>
    <exit direction="east" to="beach"/>
  </room>
  <room id="beach" column="2" row="3">
    <name>Sandy Beach</name>
    <description>The tide has gone out and left all sorts of things behind.</description>
    <image>static/images/trade/sunshade.svg</image>
    <backdrop>static/images/trade/scenery/shore.svg</backdrop>
    <exit direction="north" to="post"/>
    <exit direction="east" to="wharf"/>
    <exit direction="west" to="pools"/>
  </room>
  <room id="wharf" column="3" row="3">
    <name>Wharf</name>
    <description>Boats knock gently together, and gulls keep an eye on your lunch.</description>
    <image>static/images/trade/boat.svg</image>
    <backdrop>static/images/trade/scenery/shore.svg</backdrop>
    <exit direction="north" to="school"/>
    <exit direction="east" to="lighthouse"/>
    <exit direction="west" to="beach"/>
  </room>
  <room id="lighthouse" column="4" row="3">
    <name>Lighthouse</name>
    <description>There are ninety-nine steps, and from the top you can see whales.</description>
    <image>static/images/trade/scenery/lighthouse.svg</image>
    <backdrop>static/images/trade/scenery/shore.svg</backdrop>
    <exit direction="west" to="wharf"/>
  </room>
  <trader name="Polly" room="post">
    <image>static/images/trade/parrot.svg</image>
  </trader>
  <trader name="Hoot" room="forest">
    <image>static/images/trade/owl.svg</image>
  </trader>
  <trader name="Flipper" room="wharf">
    <image>static/images/trade/seal.svg</image>
  </trader>
</world>
