<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="props.png" width="256" height="128"/>
 <tile id="0" type="coin"/>
 <tile id="4" type="beetle"/>
 <tile id="6" type="bat"/>
 <tile id="10" type="checkpoint"/>
 <tile id="15" type="door"/>
 <tile id="16" type="door"/>
 <tile id="17" type="spring"/>
 <tile id="22" type="lift"/>
</tileset>
