<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-blockwright+json">
    <comment>Blockwright levels</comment>
    <comment xml:lang="zh_CN">Blockwright 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="blockwright"/>
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;blockwright&quot;"/>
    </magic>
  </mime-type>
</mime-info>
