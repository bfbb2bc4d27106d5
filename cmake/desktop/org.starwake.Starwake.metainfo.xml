<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.starwake.Starwake</id>
  <name>Starwake</name>
  <summary>A vertical shooter in which terrain is part of the fight</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Rock is cover from fire, fences stop your ship but not the bullets, and flying close to either keeps your
      score chain alive. There are six stages, three ships, an endless mode and room for two players.
    </p>
    <p>
      Every run is recorded: see what hit you in slow motion, and try that moment again. All of the game is
      text files and pictures that you can edit while it runs.
    </p>
  </description>
  <launchable type="desktop-id">starwake.desktop</launchable>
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
    <release version="1.1.1" date="2027-01-02"/>
    <release version="1.1.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
