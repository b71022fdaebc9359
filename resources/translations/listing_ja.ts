<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>FilterBar</name>
    <message>
        <source>Verb, romaji, gloss, filler, note</source>
        <translation>動詞・ローマ字・英訳・格要素・メモ</translation>
    </message>
    <message>
        <source>Search case frames</source>
        <translation>格フレームを検索</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>作業順</translation>
    </message>
    <message>
        <source>Show the filters</source>
        <translation>絞り込み条件を表示</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>一致の種類</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Lowest confidence</source>
        <translation>確信度の下限</translation>
    </message>
    <message>
        <source>Highest confidence</source>
        <translation>確信度の上限</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Click an action to open its case frame. Undone ones are struck out.</source>
        <translation>操作をクリックするとその格フレームが開きます。取り消した操作には取り消し線が付きます。</translation>
    </message>
    <message>
        <source>Your verdicts, repairs and notes will be listed here.</source>
        <translation>判定・修正・メモがここに並びます。</translation>
    </message>
</context>
<context>
    <name>ListPanel</name>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Confidence in the frame, in percent</source>
        <translation>フレームの確信度（%）</translation>
    </message>
    <message>
        <source>No case frame matches. Change the search, the queue or the filters.</source>
        <translation>該当する格フレームがありません。検索語、作業順、絞り込みを変えてください。</translation>
    </message>
</context>
</TS>
