<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="caves" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="tiles.png" width="128" height="80"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="2"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="3"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="4"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="5"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="7"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="8"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="9"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="10"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="11"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="12"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="13"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="14"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="15"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="16"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="17"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object></objectgroup></tile>
 <tile id="18"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object></objectgroup></tile>
 <tile id="19"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="20"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="21"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="22"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="23"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
 <tile id="24"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="25"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="26"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="27"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,12 16,12 16,16"/></object></objectgroup></tile>
 <tile id="28"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,10 16,10 16,16"/></object></objectgroup><animation><frame tileid="28" duration="180"/><frame tileid="29" duration="180"/><frame tileid="30" duration="180"/><frame tileid="31" duration="180"/></animation></tile>
 <tile id="32"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,0 16,0 16,16"/></object></objectgroup></tile>
</tileset>
