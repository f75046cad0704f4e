<!-- As Doxygen's own layout, but a page opens with its description, which holds the rules for all that follows. -->
<doxygenlayout version="1.0">
  <class>
    <includes/>
    <detaileddescription title="Description"/>
    <memberdecl><publicattributes/><membergroups/></memberdecl>
    <memberdef><variables/></memberdef>
  </class>
  <file>
    <detaileddescription title="Description"/>
    <memberdecl><classes/><defines/><typedefs/><enums/><functions/><variables/><membergroups/></memberdecl>
    <memberdef><defines/><typedefs/><enums/><functions/><variables/></memberdef>
  </file>
</doxygenlayout>
