<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.starwake.Starwake</id>
  <name>Starwake</name>
  <summary>A vertical shooter in which terrain is part of the fight</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.starwake">
    <name>The Starwake contributors</name>
  </developer>
  <description>
    <p>
      Starwake is an arcade shooter in which you dig through rock, slip past gates and crushers, and burn a wake that
      turns bullets into score. There are six stages, three ships, four difficulties, 24 missions and an endless mode,
      for one player or two, on one machine or over a network.
    </p>
    <p>
      Every run is recorded: see what hit you in slow motion, and try that moment again. Make your own stages in the
      editor, or as text files and pictures that you change while the game runs, and share them as one zip.
    </p>
    <p>
      Online play needs no account: join on your own network, by an invite code, or through a relay that you run. The
      game is in English, with German, Spanish, French, Japanese, Korean and Simplified Chinese made by a language model
      and not reviewed.
    </p>
  </description>
  <launchable type="desktop-id">starwake.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>ArcadeGame</category>
  </categories>
  <provides>
    <binary>starwake</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-04">
      <description>
        <ul>
          <li>The wake, rock that is dug and walls that move, in five remade stages and a sixth</li>
          <li>Boss Rush, Caravan, a daily seed and 24 missions</li>
          <li>Two players over a network</li>
          <li>A stage editor, and mods that are shared as one zip</li>
          <li>Six more languages</li>
        </ul>
      </description>
    </release>
    <release version="1.1.1" date="2027-01-02"/>
    <release version="1.1.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
