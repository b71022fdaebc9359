<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Lookahead</name>
    <message>
        <source>Opening the case frame</source>
        <translation>格フレームを開いています</translation>
    </message>
</context>
</TS>
