<?xml version="1.0" encoding="UTF-8"?>
<!-- The menu. Edit it and upload it: the site shows the change on the next load. -->
<menu version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="menu.xsd">
  <category name="To start">
    <dish id="rewena">
      <name>Rēwena bread</name>
      <image>static/images/dishes/rewena.svg</image>
      <description>Warm potato sourdough with smoked butter and flaky salt.</description>
      <price>9.50</price>
      <diet>vegetarian</diet>
      <diet>egg-free</diet>
      <allergen>gluten</allergen>
      <allergen>milk</allergen>
    </dish>
    <dish id="oysters">
      <name>Half a dozen oysters</name>
      <image>static/images/dishes/oysters.svg</image>
      <description>Shucked to order, with shallot vinegar and lemon.</description>
      <price>28.00</price>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <diet>dairy-free</diet>
      <allergen>molluscs</allergen>
      <allergen>sulphites</allergen>
      <requirement>Served raw</requirement>
    </dish>
    <dish id="chowder">
      <name>Seafood chowder</name>
      <image>static/images/dishes/chowder.svg</image>
      <description>Mussels, smoked fish and kūmara in a creamy broth.</description>
      <price>16.50</price>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <allergen>fish</allergen>
      <allergen>molluscs</allergen>
      <allergen>milk</allergen>
    </dish>
    <dish id="prawns">
      <name>Crisp prawns</name>
      <image>static/images/dishes/prawns.svg</image>
      <description>In a light crumb, with lime and horopito mayonnaise.</description>
      <price>19.90</price>
      <diet>dairy-free</diet>
      <allergen>crustaceans</allergen>
      <allergen>gluten</allergen>
      <allergen>eggs</allergen>
    </dish>
    <dish id="salad">
      <name>Garden salad</name>
      <image>static/images/dishes/salad.svg</image>
      <description>Leaves, tomato and cucumber with toasted seeds.</description>
      <price>14.00</price>
      <diet>vegetarian</diet>
      <diet>vegan</diet>
      <diet>egg-free</diet>
      <diet>dairy-free</diet>
      <diet>gluten-free</diet>
      <allergen>sesame</allergen>
    </dish>
  </category>
  <category name="Mains">
    <dish id="lamb">
      <name>Slow-cooked lamb</name>
      <image>static/images/dishes/lamb.svg</image>
      <description>Shank with rosemary, minted peas and gravy.</description>
      <price>39.50</price>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <diet>dairy-free</diet>
    </dish>
    <dish id="snapper">
      <name>Snapper of the day</name>
      <image>static/images/dishes/snapper.svg</image>
      <description>Pan-roasted, with new potatoes and caper butter.</description>
      <price>38.00</price>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <allergen>fish</allergen>
      <allergen>milk</allergen>
      <requirement>May have small bones</requirement>
    </dish>
    <dish id="crayfish" sold-out="true">
      <name>Half a crayfish</name>
      <image>static/images/dishes/crayfish.svg</image>
      <description>Grilled over mānuka, with garlic butter.</description>
      <price>64.00</price>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <allergen>crustaceans</allergen>
      <allergen>milk</allergen>
    </dish>
    <dish id="steak">
      <name>Scotch fillet</name>
      <image>static/images/dishes/steak.svg</image>
      <description>Grass-fed beef with watercress and red wine sauce.</description>
      <price>44.00</price>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <allergen>milk</allergen>
      <allergen>sulphites</allergen>
      <requirement>Tell us in the notes how you like it</requirement>
    </dish>
    <dish id="curry">
      <name>Pumpkin and coconut curry</name>
      <image>static/images/dishes/curry.svg</image>
      <description>With chickpeas, spinach and steamed rice.</description>
      <price>27.00</price>
      <diet>vegetarian</diet>
      <diet>vegan</diet>
      <diet>egg-free</diet>
      <diet>dairy-free</diet>
      <diet>gluten-free</diet>
      <requirement>Medium hot</requirement>
    </dish>
    <dish id="pasta">
      <name>Tomato and basil spaghetti</name>
      <image>static/images/dishes/pasta.svg</image>
      <description>Fresh pasta, summer tomatoes and aged cheese.</description>
      <price>25.50</price>
      <diet>vegetarian</diet>
      <allergen>gluten</allergen>
      <allergen>eggs</allergen>
      <allergen>milk</allergen>
    </dish>
    <dish id="burger">
      <name>Kiwi burger</name>
      <image>static/images/dishes/burger.svg</image>
      <description>Beef, beetroot, cheese and a fried egg.</description>
      <price>26.00</price>
      <allergen>gluten</allergen>
      <allergen>eggs</allergen>
      <allergen>milk</allergen>
      <allergen>sesame</allergen>
    </dish>
  </category>
  <category name="Sides and small appetites">
    <dish id="kumara">
      <name>Roast kūmara</name>
      <image>static/images/dishes/kumara.svg</image>
      <description>Baked in the embers, with olive oil and herbs.</description>
      <price>11.00</price>
      <diet>vegetarian</diet>
      <diet>vegan</diet>
      <diet>egg-free</diet>
      <diet>dairy-free</diet>
      <diet>gluten-free</diet>
    </dish>
    <dish id="chips">
      <name>Hand-cut chips</name>
      <image>static/images/dishes/chips.svg</image>
      <description>Twice cooked, with tomato sauce.</description>
      <price>9.00</price>
      <diet>vegetarian</diet>
      <diet>vegan</diet>
      <diet>egg-free</diet>
      <diet>dairy-free</diet>
      <requirement>Cooked in the same oil as wheat and seafood</requirement>
    </dish>
    <dish id="pizza">
      <name>Children's pizza</name>
      <image>static/images/dishes/pizza.svg</image>
      <description>Tomato, cheese and mild salami on a small base.</description>
      <price>13.00</price>
      <diet>egg-free</diet>
      <allergen>gluten</allergen>
      <allergen>milk</allergen>
    </dish>
  </category>
  <category name="Something sweet">
    <dish id="pavlova">
      <name>Pavlova cake</name>
      <image>static/images/dishes/pavlova.svg</image>
      <description>Layers of meringue, cream and strawberries.</description>
      <price>15.00</price>
      <diet>vegetarian</diet>
      <diet>gluten-free</diet>
      <allergen>eggs</allergen>
      <allergen>milk</allergen>
    </dish>
    <dish id="hokey-pokey">
      <name>Hokey pokey sundae</name>
      <image>static/images/dishes/hokey-pokey.svg</image>
      <description>Vanilla ice cream with honeycomb toffee.</description>
      <price>12.50</price>
      <diet>vegetarian</diet>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <allergen>milk</allergen>
    </dish>
    <dish id="pie">
      <name>Feijoa and apple pie</name>
      <image>static/images/dishes/pie.svg</image>
      <description>Short pastry, served warm with cream.</description>
      <price>14.50</price>
      <diet>vegetarian</diet>
      <allergen>gluten</allergen>
      <allergen>eggs</allergen>
      <allergen>milk</allergen>
      <allergen>tree-nuts</allergen>
    </dish>
  </category>
  <category name="To drink">
    <dish id="fizz">
      <name>Kiwifruit fizz</name>
      <image>static/images/dishes/fizz.svg</image>
      <description>Pressed kiwifruit, lime and soda.</description>
      <price>8.50</price>
      <diet>vegetarian</diet>
      <diet>vegan</diet>
      <diet>egg-free</diet>
      <diet>dairy-free</diet>
      <diet>gluten-free</diet>
    </dish>
    <dish id="flat-white">
      <name>Flat white</name>
      <image>static/images/dishes/flat-white.svg</image>
      <description>A double shot with silky milk.</description>
      <price>6.00</price>
      <diet>vegetarian</diet>
      <diet>egg-free</diet>
      <diet>gluten-free</diet>
      <allergen>milk</allergen>
      <requirement>Has caffeine</requirement>
    </dish>
  </category>
</menu>
