<?xml version="1.0" encoding="UTF-8"?>
<team id="1">
  <name>Example Bones &amp; Dust</name>
  <rosterId>1</rosterId>
  <reRolls>2</reRolls>
  <fanFactor>3</fanFactor>
  <treasury>30000</treasury>
  <player status="Active" nr="21">
    <name>Dusty</name>
    <position>Tomb Guardian</position>
    <playerStatistics currentSpps="17"/>
    <skillList><skill>Guard</skill><skill>+MA</skill></skillList>
    <injuryList><injury>Broken Ribs (MNG)</injury><injury>Damaged Back (NI)</injury></injuryList>
  </player>
  <player status="Active" nr="2">
    <name>Creaky</name>
    <position>Blitz-Ra</position>
    <skillList/>
    <injuryList><injury recovering="true">Fractured Skull (-AV)</injury></injuryList>
  </player>
  <player status="Active" nr="3">
    <name>Rattle</name>
    <position>Skeleton</position>
  </player>
  <player status="Journeyman" nr="17">
    <name>Spare</name>
    <position>Skeleton</position>
  </player>
</team>
