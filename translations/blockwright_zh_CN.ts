<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>not known (%1)</source>
        <translation>未知（%1）</translation>
    </message>
    <message>
        <source>Positions: %1</source>
        <translation>局面数：%1</translation>
    </message>
    <message>
        <source>Positions: at least %1</source>
        <translation>局面数：至少 %1</translation>
    </message>
    <message>
        <source>Dead positions: %1</source>
        <translation>死局数：%1</translation>
    </message>
    <message>
        <source>Shortest solutions: %1</source>
        <translation>最短解数量：%1</translation>
    </message>
    <message>
        <source>Farthest position: %1</source>
        <translation>最远局面：%1</translation>
    </message>
    <message>
        <source>Count each level&apos;s positions, dead ends and shortest solutions.</source>
        <translation>统计每关的局面、死局和最短解。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 needs a number above 0, not &quot;%2&quot;.</source>
        <translation>--%1 需要大于 0 的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 needs one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 须为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是不是想输入 %1？</translation>
    </message>
    <message>
        <source>%1: %2: not known within the limits</source>
        <translation>%1：%2：在限额内无法确定</translation>
    </message>
    <message>
        <source>%1: %2: holds</source>
        <translation>%1：%2：成立</translation>
    </message>
    <message>
        <source>%1: %2: FAILS</source>
        <translation>%1：%2：不成立</translation>
    </message>
    <message>
        <source>%1: valid, and claims nothing</source>
        <translation>%1：有效，没有待检验的声明</translation>
    </message>
    <message>
        <source>Validate each level, and test its par, solution and intents.</source>
        <translation>校验每一关，并检验其标准步数、解法和设计意图。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Write to this file. By default, to standard output.</source>
        <translation>写入此文件。默认写到标准输出。</translation>
    </message>
    <message>
        <source>Write this format, if it can hold the levels. By default, json.</source>
        <translation>以此格式写出（前提是它能容纳这些关卡）。默认为 json。</translation>
    </message>
    <message>
        <source>Write levels as a level file, or in another format.</source>
        <translation>把关卡写成关卡文件或其他格式。</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>%1: %2; the search is incomplete</source>
        <translation>%1：%2；搜索未完成</translation>
    </message>
    <message>
        <source>%1: %2; the edits from %3 on are not listed</source>
        <translation>%1：%2；未列出从 %3 起的修改</translation>
    </message>
    <message>
        <source>%1: %2; nothing to suggest</source>
        <translation>%1：%2；没有可提的建议</translation>
    </message>
    <message>
        <source>Make the same random choices as in another run with this seed.</source>
        <translation>使用相同种子的运行会做出相同的随机选择。</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>时间用尽</translation>
    </message>
    <message>
        <source>Write the pack to this file. By default, to standard output.</source>
        <translation>把关卡集写入此文件。默认写到标准输出。</translation>
    </message>
    <message>
        <source>Make at most this many single edits. By default, 2.</source>
        <translation>最多做这么多处单项修改。默认为 2。</translation>
    </message>
    <message>
        <source>The output would replace the input with something else. Name another file.</source>
        <translation>输出会用别的内容覆盖输入文件。请另指定一个文件。</translation>
    </message>
    <message>
        <source>--size takes rows and columns, such as 5x4, not &quot;%1&quot;.</source>
        <translation>--size 需要行数和列数，如 5x4，而不是“%1”。</translation>
    </message>
    <message>
        <source>Say what to generate with --kind: %1.</source>
        <translation>请用 --kind 指明要生成什么：%1。</translation>
    </message>
    <message>
        <source>No such level was found (%1).</source>
        <translation>没有找到这样的关卡（%1）。</translation>
    </message>
    <message>
        <source>Not all that was asked for was found (%1); these are the best.</source>
        <translation>未能找齐所要求的关卡（%1）；以下是其中最好的。</translation>
    </message>
    <message>
        <source>What to generate: %1.</source>
        <translation>要生成的种类：%1。</translation>
    </message>
    <message>
        <source>The size of the board. By default, the classic one.</source>
        <translation>棋盘大小。默认为经典尺寸。</translation>
    </message>
    <message>
        <source>Search until the shortest solutions are at least this long.</source>
        <translation>一直搜索，直到最短解至少有这么长。</translation>
    </message>
    <message>
        <source>Make this many levels. By default, 1.</source>
        <translation>生成这么多关。默认为 1。</translation>
    </message>
    <message>
        <source>The shapes to allow and the mechanics to need, set apart by commas: %1, or none.</source>
        <translation>允许的形状和必须用到的机关，以逗号分隔：%1，或 none。</translation>
    </message>
    <message>
        <source>Invent levels, each with its par proven.</source>
        <translation>生成新关卡，每关的标准步数都经过证明。</translation>
    </message>
    <message>
        <source>Edit nothing, but start from the farthest position.</source>
        <translation>不做修改，只把最远的局面作为起点。</translation>
    </message>
    <message>
        <source>Suggest edits that lengthen the solution, best first.</source>
        <translation>建议能加长解法的修改，最好的排在前面。</translation>
    </message>
    <message>
        <source>FILE may be in any supported format; - or no file means standard input.</source>
        <translation>FILE 可以是任何支持的格式；写 - 或不写文件表示标准输入。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Solves, checks and designs rolling-block and sliding-block puzzles.</source>
        <translation>求解、检验并设计滚动方块和滑块谜题。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Show this help, or after a command, its options.</source>
        <translation>显示此帮助；写在命令之后则显示该命令的选项。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Exit codes:</source>
        <translation>退出码：</translation>
    </message>
    <message>
        <source>Done. A proof that there is no solution is an answer.</source>
        <translation>完成。证明无解也是一种答案。</translation>
    </message>
    <message>
        <source>A claim does not hold.</source>
        <translation>有声明不成立。</translation>
    </message>
    <message>
        <source>Bad usage or input, or a file could not be written.</source>
        <translation>用法或输入有误，或无法写入文件。</translation>
    </message>
    <message>
        <source>A time or memory limit came before the answer.</source>
        <translation>得出答案之前已达到时间或内存上限。</translation>
    </message>
    <message>
        <source>Further problems, not shown: %1</source>
        <translation>另有未显示的问题：%1</translation>
    </message>
    <message>
        <source>Read the input as this format, not by its content: %1.</source>
        <translation>按此格式读取输入，不根据内容识别：%1。</translation>
    </message>
    <message>
        <source>Take only this level of the pack, counted from 1.</source>
        <translation>只取关卡集中的这一关，从 1 数起。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，第 %2 关</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>%1 reads no file, but was given &quot;%2&quot;.</source>
        <translation>%1 不读取文件，却收到了“%2”。</translation>
    </message>
    <message>
        <source>%1 reads only one file.</source>
        <translation>%1 只能读取一个文件。</translation>
    </message>
    <message>
        <source>Name a command, such as solve.</source>
        <translation>请指定一个命令，如 solve。</translation>
    </message>
    <message>
        <source>See: %1 --help</source>
        <translation>参见：%1 --help</translation>
    </message>
    <message>
        <source>The system has run out of memory.</source>
        <translation>系统内存已耗尽。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>render needs -o with a name that ends in .png, .svg, .gif or .pdf.</source>
        <translation>render 需要用 -o 指定以 .png、.svg、.gif 或 .pdf 结尾的文件名。</translation>
    </message>
    <message>
        <source>This shows level 1 of %1. Choose another with --level.</source>
        <translation>这是 %1 关中的第 1 关。可用 --level 选择其他关。</translation>
    </message>
    <message>
        <source>Solving: %1 of %2</source>
        <translation>正在求解：%1 / %2</translation>
    </message>
    <message>
        <source>Painting: %1 of %2</source>
        <translation>正在绘制：%1 / %2</translation>
    </message>
    <message>
        <source>Write to this file: .png or .svg for the start position, .gif for the solution played, .pdf for a booklet of the pack with its solutions.</source>
        <translation>写入此文件：.png 或 .svg 为起始局面，.gif 为解法动画，.pdf 为附带解法的关卡册。</translation>
    </message>
    <message>
        <source>Draw a picture, an animation or a printable booklet.</source>
        <translation>绘制图片、动画或可打印的关卡册。</translation>
    </message>
    <message>
        <source>Suggest the fewest edits that make a level solvable, best first.</source>
        <translation>建议用最少的修改使关卡有解，最好的排在前面。</translation>
    </message>
    <message>
        <source>%1 positions, depth %2, %3 s</source>
        <translation>%1 个局面，深度 %2，%3 秒</translation>
    </message>
    <message>
        <source>What counts as one: move, slide or step. By default, the level&apos;s own.</source>
        <translation>怎样算一步：move、slide 或 step。默认按关卡自己的设定。</translation>
    </message>
    <message>
        <source>Use this many threads. By default, one for each core.</source>
        <translation>使用这么多线程。默认每个核心一个。</translation>
    </message>
    <message>
        <source>Keep the whole process within this. By default, half of the machine&apos;s memory.</source>
        <translation>整个进程的内存不超过此值。默认为本机内存的一半。</translation>
    </message>
    <message>
        <source>Give up on a level after this long.</source>
        <translation>一关超过这么久就放弃。</translation>
    </message>
    <message>
        <source>%1, not proven shortest; at least %2</source>
        <translation>%1，未证明最短；至少 %2</translation>
    </message>
    <message>
        <source>no solution. %1</source>
        <translation>无解。%1</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>out of memory; at least %1</source>
        <translation>内存不足；至少 %1</translation>
    </message>
    <message>
        <source>out of time; at least %1</source>
        <translation>时间用尽；至少 %1</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Print only the length or Impossible, as POJ 3322 expects.</source>
        <translation>按 POJ 3322 的要求，只输出步数或 Impossible。</translation>
    </message>
    <message>
        <source>Show the board after each move.</source>
        <translation>显示每一步之后的棋盘。</translation>
    </message>
    <message>
        <source>At a limit, answer with the best solution found, marked as not proven shortest.</source>
        <translation>达到上限时给出已找到的最好解法，并注明未证明最短。</translation>
    </message>
    <message>
        <source>Find a shortest solution of each level, or prove that it has none.</source>
        <translation>求出每关的最短解，或证明它无解。</translation>
    </message>
    <message>
        <source>--levels needs --json.</source>
        <translation>--levels 需要与 --json 一起使用。</translation>
    </message>
    <message>
        <source>With --json, add each edited level in full.</source>
        <translation>与 --json 一起使用时，附上修改后的完整关卡。</translation>
    </message>
    <message>
        <source>Tell what each single edit would do to the solution.</source>
        <translation>列出每处单项修改对解法的影响。</translation>
    </message>
</context>
<context>
    <name>after-terminator</name>
    <message>
        <source>&quot;0 0&quot; ends the input; what follows is not read.</source>
        <translation>“0 0”表示输入结束，其后的内容不会读取。</translation>
    </message>
</context>
<context>
    <name>already-won</name>
    <message>
        <source>The level is already won.</source>
        <translation>此关已经通过。</translation>
    </message>
</context>
<context>
    <name>ambiguous-format</name>
    <message>
        <source>This is a complete level both as &quot;%1&quot; and as &quot;%2&quot;. Say which format is meant, as with --format %1.</source>
        <translation>这段内容按“%1”和“%2”都能读成完整的关卡。请指明格式，例如 --format %1。</translation>
    </message>
</context>
<context>
    <name>annotations-left-out</name>
    <message>
        <source>The format &quot;%1&quot; holds the puzzle, but not its author, notes, solution, intents or other such keys.</source>
        <translation>“%1”格式能保存谜题本身，但不能保存作者、备注、解法、设计意图等内容。</translation>
    </message>
</context>
<context>
    <name>bad-code</name>
    <message>
        <source>A common code is 1 to 9 hex digits, and &quot;%1&quot; is not.</source>
        <translation>通用编码是 1 到 9 位十六进制数，“%1”不是。</translation>
    </message>
</context>
<context>
    <name>bad-encoding</name>
    <message>
        <source>The text is not UTF-8, UTF-16 or GBK. Save it as UTF-8.</source>
        <translation>文本不是 UTF-8、UTF-16 或 GBK 编码。请另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>bad-start</name>
    <message>
        <source>The start must be one cell or two different cells.</source>
        <translation>起点必须是一格，或两个不同的格子。</translation>
    </message>
</context>
<context>
    <name>bad-utf16</name>
    <message>
        <source>The file begins as UTF-16 or UTF-32, but is damaged.</source>
        <translation>文件开头是 UTF-16 或 UTF-32，但内容已损坏。</translation>
    </message>
</context>
<context>
    <name>bad-vehicle</name>
    <message>
        <source>The vehicle &quot;%1&quot; at %2 is not one straight line of two or more cells.</source>
        <translation>位于 %2 的车辆“%1”不是两格或更长的一条直线。</translation>
    </message>
</context>
<context>
    <name>blank-grid</name>
    <message>
        <source>The grid has nothing but spaces.</source>
        <translation>网格中只有空格。</translation>
    </message>
</context>
<context>
    <name>block-falls</name>
    <message>
        <source>The block falls at %1.</source>
        <translation>方块在 %1 掉落。</translation>
    </message>
</context>
<context>
    <name>board-too-large</name>
    <message>
        <source>The board is %1×%2, and the limit is %3×%3.</source>
        <translation>棋盘为 %1×%2，而上限是 %3×%3。</translation>
    </message>
</context>
<context>
    <name>bridge-not-on-floor</name>
    <message>
        <source>The cell %2 of the bridge &quot;%1&quot; is not a floor tile.</source>
        <translation>桥“%1”的格子 %2 不是地板。</translation>
    </message>
</context>
<context>
    <name>bw::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>bw::AnnotationOverlay</name>
    <message>
        <source>Locked: suggestions leave this cell alone.</source>
        <translation>已锁定：建议不会改动此格。</translation>
    </message>
</context>
<context>
    <name>bw::Booklet</name>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Read along each line. A number after an arrow counts cells; [row, column], counted from 0 at the top left, tells which cube moves.</source>
        <translation>逐行从左往右读。箭头后的数字是格数；[行, 列] 从左上角的 0 数起，指明移动哪个小方块。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Cannot be played. %1</source>
        <translation>无法游玩。%1</translation>
    </message>
    <message>
        <source>Proven to have no solution</source>
        <translation>已证明无解</translation>
    </message>
    <message>
        <source>Not solved within the limits; any solution takes at least %1</source>
        <translation>在限额内未解出；任何解法都至少需要 %1</translation>
    </message>
    <message>
        <source>Shortest solution: %1</source>
        <translation>最短解：%1</translation>
    </message>
    <message>
        <source>%1, not proven shortest</source>
        <translation>%1，未证明最短</translation>
    </message>
    <message>
        <source>Only the first %1 moves are printed.</source>
        <translation>只印出前 %1 步。</translation>
    </message>
</context>
<context>
    <name>bw::Brush</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Drag to erase. The right button erases with any tool.</source>
        <translation>拖动以擦除。使用任何工具时，右键都可擦除。</translation>
    </message>
</context>
<context>
    <name>bw::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, Enter uses the tool, Shift with an arrow drags, and Backspace erases.</source>
        <translation>方向键移动光标，Enter 使用工具，Shift 加方向键拖动，Backspace 擦除。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>调整棋盘大小</translation>
    </message>
</context>
<context>
    <name>bw::Controls</name>
    <message>
        <source>Roll with the arrows, or drag. Space changes cube.</source>
        <translation>用方向键或拖动来滚动。空格键切换小方块。</translation>
    </message>
    <message>
        <source>Drag a piece, or pick one with Space and use the arrows.</source>
        <translation>拖动棋子，或用空格键选中后按方向键。</translation>
    </message>
</context>
<context>
    <name>bw::DesignPartner</name>
    <message>
        <source>&amp;Map of Positions…</source>
        <translation>局面地图(&amp;M)…</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>洞察</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>设计意图</translation>
    </message>
    <message>
        <source>An intent does not hold.</source>
        <translation>有一条设计意图不成立。</translation>
    </message>
    <message>
        <source>&amp;Harden…</source>
        <translation>加难(&amp;H)…</translation>
    </message>
    <message>
        <source>Hardest S&amp;tart…</source>
        <translation>最难起点(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>修复(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>简化(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Lock Cells</source>
        <translation>锁定格子(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Change Start</source>
        <translation>更改起点</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
</context>
<context>
    <name>bw::Dialogs</name>
    <message>
        <source>%1
Levels: %2 · %3</source>
        <translation>%1
关卡数：%2 · %3</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Solver Settings</source>
        <translation>求解器设置</translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation>线程数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>内存(&amp;M)</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>Time for each &amp;level</source>
        <translation>每关时限(&amp;L)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>All searches share this memory. The search after each edit also stops at 2 s or 256 MiB.</source>
        <translation>所有搜索共用这些内存。每次编辑后的自动搜索另以 2 秒或 256 MiB 为限。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Blockwright ended before this work was saved. Whatever you leave here stays in the File menu, under Recover Unsaved Work.</source>
        <translation>Blockwright 在保存这些内容之前退出了。暂不处理的内容仍可在“文件”菜单的“恢复未保存的内容”中找到。</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>移动光标；按住 Ctrl 一次移动十格</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter 或空格</translation>
    </message>
    <message>
        <source>Use the tool, like a click</source>
        <translation>使用工具，相当于单击</translation>
    </message>
    <message>
        <source>Shift + arrow keys</source>
        <translation>Shift + 方向键</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>拖动，直到松开 Shift</translation>
    </message>
    <message>
        <source>Ctrl + Shift + arrow keys</source>
        <translation>Ctrl + Shift + 方向键</translation>
    </message>
    <message>
        <source>Drag as the mouse does with Shift</source>
        <translation>相当于按住 Shift 用鼠标拖动</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Erase, like the right button</source>
        <translation>擦除，相当于右键</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel the drag, or drop the selection</source>
        <translation>取消拖动或取消选择</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>Choose among the tool&apos;s options</source>
        <translation>选择工具的选项</translation>
    </message>
    <message>
        <source>Wheel, middle button</source>
        <translation>滚轮、中键</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>缩放和平移</translation>
    </message>
    <message>
        <source>Drag the board&apos;s edge</source>
        <translation>拖动棋盘边缘</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>Keys on the Canvas</source>
        <translation>画布按键</translation>
    </message>
    <message>
        <source>Every other key is shown in the menus and the tooltips.</source>
        <translation>其余按键都显示在菜单和工具提示中。</translation>
    </message>
    <message>
        <source>Blockwright %1</source>
        <translation>Blockwright %1</translation>
    </message>
    <message>
        <source>A studio for rolling-block and sliding-block puzzles.
Free software under the MIT licence, built with Qt %1.</source>
        <translation>滚动方块和滑块谜题的工作室。
以 MIT 许可证发布的自由软件，使用 Qt %1 构建。</translation>
    </message>
</context>
<context>
    <name>bw::ExportDialog</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出%1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>There is not enough memory. Nothing was written.</source>
        <translation>内存不足，没有写入任何内容。</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>矢量图（SVG）</translation>
    </message>
    <message>
        <source>Animated solution (GIF)</source>
        <translation>解法动画（GIF）</translation>
    </message>
    <message>
        <source>Booklet of the pack (PDF)</source>
        <translation>关卡册（PDF）</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Solving level %1 of %2…</source>
        <translation>正在求解第 %1 关，共 %2 关…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>没有写入任何内容。%1</translation>
    </message>
    <message>
        <source>No solution was found within the solver&apos;s limits, so nothing was written.</source>
        <translation>在求解器的限额内没有找到解法，因此没有写入任何内容。</translation>
    </message>
    <message>
        <source>The file is written. Levels for which it shows no solution: %1.</source>
        <translation>文件已写入。其中没有给出解法的关卡：%1。</translation>
    </message>
</context>
<context>
    <name>bw::FileCommands</name>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（已导入）</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>如不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add Levels from Files</source>
        <translation>从文件添加关卡</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>没有可粘贴的内容。</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Levels added to the pack: %1</source>
        <translation>已添加到关卡集的关卡数：%1</translation>
    </message>
    <message>
        <source>The text could not be read as a level.</source>
        <translation>无法把这段文本读成关卡。</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>&amp;Read As…</source>
        <translation>按指定格式读取(&amp;R)…</translation>
    </message>
    <message>
        <source>Read As</source>
        <translation>按指定格式读取</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>磁盘上的“%1”已被更改。</translation>
    </message>
    <message>
        <source>Another program wrote to it after it was opened here. Overwriting it loses those changes.</source>
        <translation>在这里打开之后，另一个程序写入了此文件。覆盖它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Blockwright levels (*.json)</source>
        <translation>Blockwright 关卡 (*.json)</translation>
    </message>
    <message>
        <source>“%1” is in another format, and is left as it is.</source>
        <translation>“%1”是其他格式的文件，将保持原样。</translation>
    </message>
    <message>
        <source>Save the pack under another name.</source>
        <translation>请用别的名称保存关卡集。</translation>
    </message>
    <message>
        <source>The pack was not saved. Any file of that name is as it was.</source>
        <translation>关卡集未能保存。同名的原文件保持原样。</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>已保存“%1”</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>bw::FilmCamera</name>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
</context>
<context>
    <name>bw::GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>关卡库</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>bw::GeneratorDialog</name>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Generated levels</source>
        <translation>生成的关卡</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Levels appear as they are found, each with its length proven.</source>
        <translation>关卡一经找到即会显示，每关的步数都经过证明。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 (too short)</source>
        <translation>%1（太短）</translation>
    </message>
    <message>
        <source>No such level was found.</source>
        <translation>没有找到这样的关卡。</translation>
    </message>
    <message>
        <source>Click the levels that you want to keep.</source>
        <translation>单击想要保留的关卡。</translation>
    </message>
    <message>
        <source>&amp;Add All to the Pack</source>
        <translation>全部加入关卡集(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add Selected to the Pack</source>
        <translation>把所选加入关卡集(&amp;A)</translation>
    </message>
</context>
<context>
    <name>bw::HeatOverlay</name>
    <message>
        <source>There is no solution. Dots mark where whatever must reach the goal can go.</source>
        <translation>此关无解。圆点标出了须到达终点的方块能去的地方。</translation>
    </message>
    <message>
        <source>The level is too large for a heat map.</source>
        <translation>关卡太大，无法绘制热力图。</translation>
    </message>
    <message>
        <source>How often a shortest solution enters each cell, on average.</source>
        <translation>最短解平均进入每一格的次数。</translation>
    </message>
    <message>
        <source>Times that a shortest solution enters this cell, on average: %1</source>
        <translation>最短解平均进入此格的次数：%1</translation>
    </message>
    <message>
        <source>No shortest solution enters this cell.</source>
        <translation>没有最短解进入此格。</translation>
    </message>
</context>
<context>
    <name>bw::InsightPanel</name>
    <message>
        <source>&amp;What If</source>
        <translation>试想(&amp;W)</translation>
    </message>
    <message>
        <source>H&amp;eat Map</source>
        <translation>热力图(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Not Needed</source>
        <translation>多余部分(&amp;N)</translation>
    </message>
</context>
<context>
    <name>bw::InsightSection</name>
    <message>
        <source>Replay the Closest Approach</source>
        <translation>回放最接近的走法</translation>
    </message>
    <message>
        <source>Listing every position…</source>
        <translation>正在列出所有局面…</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Those that can be reached from the start.</source>
        <translation>从起点能到达的局面。</translation>
    </message>
    <message>
        <source>Dead positions</source>
        <translation>死局</translation>
    </message>
    <message>
        <source>Those from which the goal cannot be reached.</source>
        <translation>再也到不了终点的局面。</translation>
    </message>
    <message>
        <source>Shortest solutions</source>
        <translation>最短解数量</translation>
    </message>
    <message>
        <source>Distinct shortest sequences of positions.</source>
        <translation>互不相同的最短局面序列。</translation>
    </message>
    <message>
        <source>Farthest position</source>
        <translation>最远局面</translation>
    </message>
    <message>
        <source>The longest shortest solution from any position.</source>
        <translation>所有局面的最短解中最长的一个。</translation>
    </message>
    <message>
        <source>Positions by depth</source>
        <translation>各深度的局面数</translation>
    </message>
    <message>
        <source>The closest approach. Cells left to the goal: %1</source>
        <translation>最接近的走法。距终点还差的格数：%1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>about %1.%2e%3</source>
        <translation>约 %1.%2e%3</translation>
    </message>
    <message>
        <source>Positions at depth %1, where the goal is first reached: %2</source>
        <translation>深度 %1（首次到达终点）的局面数：%2</translation>
    </message>
    <message>
        <source>Positions at depth %1: %2</source>
        <translation>深度 %1 的局面数：%2</translation>
    </message>
</context>
<context>
    <name>bw::IntentList</name>
    <message>
        <source>Add &amp;Intent</source>
        <translation>添加意图(&amp;I)</translation>
    </message>
    <message>
        <source>Checking the intents…</source>
        <translation>正在检验设计意图…</translation>
    </message>
    <message>
        <source>State what must be true of this level. It is checked after every edit.</source>
        <translation>写下此关必须满足的条件。每次编辑后都会检验。</translation>
    </message>
    <message>
        <source>Add Intent</source>
        <translation>添加意图</translation>
    </message>
    <message>
        <source>Every Solution Uses the Selected &amp;Cell</source>
        <translation>每种解法都用到所选格子(&amp;C)</translation>
    </message>
    <message>
        <source>Every Solution Moves the Selected &amp;Piece</source>
        <translation>每种解法都移动所选棋子(&amp;P)</translation>
    </message>
    <message>
        <source>The Shortest Solution Is &amp;Unique</source>
        <translation>最短解唯一(&amp;U)</translation>
    </message>
    <message>
        <source>The &amp;Length Lies in a Range</source>
        <translation>步数在某个范围内(&amp;L)</translation>
    </message>
    <message>
        <source>Change Intent</source>
        <translation>更改意图</translation>
    </message>
    <message>
        <source>Remove Intent</source>
        <translation>删除意图</translation>
    </message>
    <message>
        <source>Against the intent: %1</source>
        <translation>违背意图的解法：%1</translation>
    </message>
</context>
<context>
    <name>bw::IntentRow</name>
    <message>
        <source>Least length</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Remove Intent</source>
        <translation>删除意图</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>尚未检验。</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>未知。</translation>
    </message>
    <message>
        <source>Holds.</source>
        <translation>成立。</translation>
    </message>
    <message>
        <source>Fails. %1</source>
        <translation>不成立。%1</translation>
    </message>
    <message>
        <source>Replay Another</source>
        <translation>回放另一种解法</translation>
    </message>
    <message>
        <source>Replay the Shortcut</source>
        <translation>回放捷径</translation>
    </message>
</context>
<context>
    <name>bw::KeyCommands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>bw::LevelEditor</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>行和列</translation>
    </message>
    <message>
        <source>Flip and rotate</source>
        <translation>翻转和旋转</translation>
    </message>
</context>
<context>
    <name>bw::LevelInspector</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Describe Level</source>
        <translation>编辑关卡说明</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>已存</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>Describe Pack</source>
        <translation>编辑关卡集说明</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>解法：%1</translation>
    </message>
</context>
<context>
    <name>bw::LiveStudy</name>
    <message>
        <source>Search Further</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Try again with all the time and memory that the solver&apos;s settings allow.</source>
        <translation>用求解器设置允许的全部时间和内存再试一次。</translation>
    </message>
</context>
<context>
    <name>bw::LockTool</name>
    <message>
        <source>Lock Cells</source>
        <translation>锁定格子</translation>
    </message>
    <message>
        <source>Drag over cells that suggestions must leave alone. The right button unlocks.</source>
        <translation>拖过不允许建议改动的格子。右键解锁。</translation>
    </message>
    <message>
        <source>Unlock Cells</source>
        <translation>解锁格子</translation>
    </message>
</context>
<context>
    <name>bw::Main</name>
    <message>
        <source>A studio for rolling-block and sliding-block puzzles.</source>
        <translation>滚动方块和滑块谜题的工作室。</translation>
    </message>
    <message>
        <source>Levels to open, in any format.</source>
        <translation>要打开的关卡，任何格式均可。</translation>
    </message>
</context>
<context>
    <name>bw::MainWindow</name>
    <message>
        <source>%1[*] – Blockwright</source>
        <translation>%1[*] – Blockwright</translation>
    </message>
</context>
<context>
    <name>bw::MapDialog</name>
    <message>
        <source>&amp;Play from Here</source>
        <translation>从这里开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Make It the &amp;Start</source>
        <translation>设为起点(&amp;S)</translation>
    </message>
    <message>
        <source>Map of Positions</source>
        <translation>局面地图</translation>
    </message>
    <message>
        <source>Laying out the positions…</source>
        <translation>正在排布局面…</translation>
    </message>
    <message>
        <source>The picked position</source>
        <translation>所选局面</translation>
    </message>
    <message>
        <source>Click a dot to see its position. Drag to pan and scroll to zoom. The left and right arrow keys follow the shortest solution.</source>
        <translation>单击圆点查看对应的局面。拖动可平移，滚动可缩放。左右方向键沿最短解前后移动。</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Map</source>
        <translation>显示全图(&amp;W)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Positions: %1.</source>
        <translation>局面数：%1。</translation>
    </message>
    <message>
        <source>Only the %1 positions nearest to the start are shown.</source>
        <translation>只显示离起点最近的 %1 个局面。</translation>
    </message>
    <message>
        <source>Each dot stands for a group of neighbouring positions.</source>
        <translation>每个圆点代表一组相邻的局面。</translation>
    </message>
    <message>
        <source>From the start: %1</source>
        <translation>距起点：%1</translation>
    </message>
    <message>
        <source>To the goal: %1</source>
        <translation>距终点：%1</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <translation>从这里到不了终点。</translation>
    </message>
    <message>
        <source>To the goal: not known</source>
        <translation>距终点：未知</translation>
    </message>
    <message>
        <source>Positions in this dot: %1</source>
        <translation>此圆点包含的局面数：%1</translation>
    </message>
</context>
<context>
    <name>bw::MapView</name>
    <message>
        <source>Map of positions</source>
        <translation>局面地图</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>距起点</translation>
    </message>
    <message>
        <source>To the goal</source>
        <translation>距终点</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死局</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>最短解</translation>
    </message>
</context>
<context>
    <name>bw::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Copy &amp;Level As</source>
        <translation>复制关卡为(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>That format cannot hold this level.</source>
        <translation>该格式无法保存此关卡。</translation>
    </message>
    <message>
        <source>The level is on the clipboard.</source>
        <translation>关卡已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>关卡库(&amp;G)…</translation>
    </message>
    <message>
        <source>Add &amp;Levels from Files…</source>
        <translation>从文件添加关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>恢复未保存的内容(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存内容。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>已导出“%1”</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys on the Canvas</source>
        <translation>画布按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Blockwright</source>
        <translation>关于 Blockwright(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;tore Solution</source>
        <translation>存入解法(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Replay Stored Solution</source>
        <translation>回放已存解法(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;opy Solution as Text</source>
        <translation>以文本复制解法(&amp;O)</translation>
    </message>
    <message>
        <source>The solution is on the clipboard.</source>
        <translation>解法已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Solver S&amp;ettings…</source>
        <translation>求解器设置(&amp;E)…</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>存入解法</translation>
    </message>
    <message>
        <source>The solution is stored in the level.</source>
        <translation>解法已存入关卡。</translation>
    </message>
    <message>
        <source>The stored solution does not hold. %1</source>
        <translation>已存的解法不成立。%1</translation>
    </message>
    <message>
        <source>The stored solution: %1</source>
        <translation>已存的解法：%1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>关卡集(&amp;K)</translation>
    </message>
    <message>
        <source>I&amp;nspector</source>
        <translation>属性(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>解法(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;witch Between Edit and Play</source>
        <translation>切换编辑与试玩(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>bw::ModeStack</name>
    <message>
        <source>This run did not begin at the start of a level in the pack, so it cannot be stored.</source>
        <translation>这一局不是从关卡集中某一关的起点开始的，因此无法存入。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No solution yet. Solve searches further.</source>
        <translation>还没有解法。单击“求解”可继续搜索。</translation>
    </message>
    <message>
        <source>There is no solution to show.</source>
        <translation>没有可显示的解法。</translation>
    </message>
    <message>
        <source>The stored solution: %1</source>
        <translation>已存的解法：%1</translation>
    </message>
    <message>
        <source>A shortest solution: %1</source>
        <translation>一种最短解：%1</translation>
    </message>
    <message>
        <source>A solution that is not proven shortest: %1</source>
        <translation>未证明最短的解法：%1</translation>
    </message>
</context>
<context>
    <name>bw::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
</context>
<context>
    <name>bw::OrderForm</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Least length</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>May use</source>
        <translation>可以使用</translation>
    </message>
    <message>
        <source>Must need</source>
        <translation>必须用到</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>The same seed gives the same levels, on one thread.</source>
        <translation>单线程时，相同的种子生成相同的关卡。</translation>
    </message>
    <message>
        <source>As plain floor, each of these would change the length or the solvability.</source>
        <translation>其中任何一项若换成普通地板，步数或有无解都会改变。</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>种类(&amp;K)：</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>大小：</translation>
    </message>
    <message>
        <source>Length:</source>
        <translation>步数：</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>关卡数(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Time limit:</source>
        <translation>时限(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>种子(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>bw::PackChart</name>
    <message>
        <source>Solving the pack…</source>
        <translation>正在求解关卡集…</translation>
    </message>
    <message>
        <source>Length by level</source>
        <translation>各关步数</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未求解</translation>
    </message>
</context>
<context>
    <name>bw::PackList</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>bw::PackModel</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
</context>
<context>
    <name>bw::PackPanel</name>
    <message>
        <source>&amp;Pack</source>
        <translation>关卡集(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>创建关卡副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>删除关卡(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>上移关卡</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>下移关卡</translation>
    </message>
    <message>
        <source>&amp;Solve All</source>
        <translation>全部求解(&amp;S)</translation>
    </message>
    <message>
        <source>Solve All and Record Par</source>
        <translation>全部求解并记录标准步数</translation>
    </message>
    <message>
        <source>Pack commands</source>
        <translation>关卡集命令</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>已求解的关卡</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
</context>
<context>
    <name>bw::PackSolver</name>
    <message>
        <source>Solved: %1 · Unsolvable: %2 · Invalid: %3 · Not settled: %4</source>
        <translation>已解出：%1 · 无解：%2 · 无效：%3 · 未定：%4</translation>
    </message>
    <message>
        <source>Record Par</source>
        <translation>记录标准步数</translation>
    </message>
</context>
<context>
    <name>bw::PasteTool</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Click or press Enter to put the copy down. Esc cancels.</source>
        <translation>单击或按 Enter 放下副本。按 Esc 取消。</translation>
    </message>
    <message>
        <source>The copy is larger than the board.</source>
        <translation>副本比棋盘还大。</translation>
    </message>
    <message>
        <source>There is no room there.</source>
        <translation>那里放不下。</translation>
    </message>
</context>
<context>
    <name>bw::PlayView</name>
    <message>
        <source>Undo the move</source>
        <translation>撤销一步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>%1 · shortest %2</source>
        <translation>%1 · 最短 %2</translation>
    </message>
    <message>
        <source>%1 · shortest from there %2</source>
        <translation>%1 · 从该处起最短 %2</translation>
    </message>
    <message>
        <source>This level cannot be played yet. %1</source>
        <translation>此关还不能玩。%1</translation>
    </message>
    <message>
        <source>This level has no solution.</source>
        <translation>此关无解。</translation>
    </message>
    <message>
        <source>The level can no longer be won from here.</source>
        <translation>从这里已无法过关。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Solved in %1!</source>
        <translation>过关！共 %1。</translation>
    </message>
    <message>
        <source>Solved in %1. Nobody can do better!</source>
        <translation>过关！共 %1，不可能更少了！</translation>
    </message>
    <message>
        <source>Solved in %1! It can be done in %2.</source>
        <translation>过关！共 %1。最少只需 %2。</translation>
    </message>
    <message>
        <source>Store as the solution</source>
        <translation>存为解法</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>正在寻找走法…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No way was found within the limits, but there may be one.</source>
        <translation>在限额内没有找到走法，但也可能存在。</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>再多搜一会儿</translation>
    </message>
    <message>
        <source>Try %1 (%2 to go).</source>
        <translation>试试 %1（还需 %2）。</translation>
    </message>
    <message>
        <source>Try %1 (%2 to go, not proven shortest).</source>
        <translation>试试 %1（还需 %2，未证明最短）。</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>照此走</translation>
    </message>
</context>
<context>
    <name>bw::PlaybackView</name>
    <message>
        <source>First position</source>
        <translation>第一个局面</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>最后一个局面</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>速度（[ 和 ]）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play the solution</source>
        <translation>播放解法</translation>
    </message>
</context>
<context>
    <name>bw::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>More problems: %1</source>
        <translation>其余问题：%1</translation>
    </message>
</context>
<context>
    <name>bw::Recovery</name>
    <message>
        <source>No recovery copy could be written. %1</source>
        <translation>无法写入恢复副本。%1</translation>
    </message>
</context>
<context>
    <name>bw::RemarksBar</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>bw::SelectTool</name>
    <message>
        <source>Select and Move</source>
        <translation>选择和移动</translation>
    </message>
    <message>
        <source>Drag a thing to move it. Drag from bare ground, or with Shift, to select an area.</source>
        <translation>拖动物件即可移动。从空处拖动或按住 Shift 拖动可选择区域。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>There is no room there.</source>
        <translation>那里放不下。</translation>
    </message>
</context>
<context>
    <name>bw::SelectionActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>裁剪到所选区域</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Remove What Is off the Board</source>
        <translation>移除棋盘之外的物件</translation>
    </message>
    <message>
        <source>Remove Strays</source>
        <translation>移除界外物件</translation>
    </message>
</context>
<context>
    <name>bw::SpareOverlay</name>
    <message>
        <source>Taking each part away in turn…</source>
        <translation>正在逐一试着去掉各部分…</translation>
    </message>
    <message>
        <source>Any one hatched part could go, and the length would stay.</source>
        <translation>去掉任何一个带斜线的部分，步数都不变。</translation>
    </message>
    <message>
        <source>This needs a level with a proven shortest solution.</source>
        <translation>此功能需要关卡有已证明的最短解。</translation>
    </message>
    <message>
        <source>There may be more.</source>
        <translation>可能还有更多。</translation>
    </message>
    <message>
        <source>Every part is needed.</source>
        <translation>每个部分都是必需的。</translation>
    </message>
    <message>
        <source>The length would stay: %1</source>
        <translation>步数不变：%1</translation>
    </message>
</context>
<context>
    <name>bw::StudyBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stopped at the time limit.</source>
        <translation>已达时限，停止。</translation>
    </message>
    <message>
        <source>Stopped at the memory limit.</source>
        <translation>已达内存上限，停止。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>bw::SuggestionDialog</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Most &amp;edits:</source>
        <translation>最多修改次数(&amp;E)：</translation>
    </message>
    <message>
        <source>Harden</source>
        <translation>加难</translation>
    </message>
    <message>
        <source>Hardest Start</source>
        <translation>最难起点</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Edits that lengthen the solution. Locked cells are left alone.</source>
        <translation>能加长解法的修改。锁定的格子保持不变。</translation>
    </message>
    <message>
        <source>The positions of this level that lie farthest from its goal. Locked cells are left alone.</source>
        <translation>此关中离终点最远的局面。锁定的格子保持不变。</translation>
    </message>
    <message>
        <source>The fewest edits found that make the level solvable. Locked cells are left alone.</source>
        <translation>已找到的、能使关卡有解的最少修改。锁定的格子保持不变。</translation>
    </message>
    <message>
        <source>The level without what it does not need, at the same length. Locked cells are left alone.</source>
        <translation>去掉多余部分而步数不变的关卡。锁定的格子保持不变。</translation>
    </message>
    <message>
        <source>The level can be solved as it is.</source>
        <translation>此关本来就有解。</translation>
    </message>
    <message>
        <source>No repair was found. Allow more edits.</source>
        <translation>没有找到修复办法。请允许更多修改。</translation>
    </message>
    <message>
        <source>The level has no solution. Try Repair.</source>
        <translation>此关无解。请试试“修复”。</translation>
    </message>
    <message>
        <source>Nothing can be taken away.</source>
        <translation>没有可以去掉的部分。</translation>
    </message>
    <message>
        <source>Nothing was found that makes the solution longer.</source>
        <translation>没有找到能加长解法的修改。</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1（+%2）</translation>
    </message>
    <message>
        <source>Further edits: %1</source>
        <translation>其余修改：%1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>There may be more to find.</source>
        <translation>可能还有未找到的。</translation>
    </message>
    <message>
        <source>Each length is proven shortest.</source>
        <translation>每个步数都已证明最短。</translation>
    </message>
</context>
<context>
    <name>bw::VerdictBar</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>bw::VerdictWords</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Positions searched: %1 in %2</source>
        <translation>已搜索 %1 个局面，用时 %2</translation>
    </message>
    <message>
        <source>No solution is shorter than %1</source>
        <translation>任何解法都不少于 %1</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>标准步数：%1</translation>
    </message>
    <message>
        <source>Par: no solution</source>
        <translation>标准步数：无解</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最短：%1</translation>
    </message>
    <message>
        <source>Solved in %1, not proven shortest</source>
        <translation>已解出，共 %1，未证明最短</translation>
    </message>
    <message>
        <source>Proven unsolvable</source>
        <translation>已证明无解</translation>
    </message>
    <message>
        <source>Breaks a rule</source>
        <translation>违反规则</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Search cancelled</source>
        <translation>搜索已取消</translation>
    </message>
    <message>
        <source>Stopped at the memory limit</source>
        <translation>已达内存上限</translation>
    </message>
    <message>
        <source>Stopped at the time limit</source>
        <translation>已达时限</translation>
    </message>
    <message>
        <source>Depth: %1</source>
        <translation>深度：%1</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>目前最好：%1</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
</context>
<context>
    <name>bw::WhatIfOverlay</name>
    <message>
        <source>Trying each cell…</source>
        <translation>正在逐格尝试…</translation>
    </message>
    <message>
        <source>Zoom in to see the effects on this large board.</source>
        <translation>棋盘较大，请放大以查看效果。</translation>
    </message>
    <message>
        <source>Choose a drawing tool, or select something to move.</source>
        <translation>请选择一种绘图工具，或选中要移动的物件。</translation>
    </message>
    <message>
        <source>This tool is too slow to try on every cell.</source>
        <translation>此工具太慢，无法逐格尝试。</translation>
    </message>
    <message>
        <source>The effect could not be worked out.</source>
        <translation>未能算出效果。</translation>
    </message>
    <message>
        <source>Still no solution.</source>
        <translation>仍然无解。</translation>
    </message>
    <message>
        <source>No solution would be left.</source>
        <translation>将变得无解。</translation>
    </message>
    <message>
        <source>Makes it solvable: %1</source>
        <translation>变得有解：%1</translation>
    </message>
    <message>
        <source>No change: %1</source>
        <translation>不变：%1</translation>
    </message>
    <message>
        <source>Longer: %1</source>
        <translation>变长：%1</translation>
    </message>
    <message>
        <source>Shorter: %1</source>
        <translation>变短：%1</translation>
    </message>
    <message>
        <source>Click a cell to use the tool there: +&#xa0;longer, −&#xa0;shorter, =&#xa0;no change, ×&#xa0;breaks it, ✓&#xa0;makes it solvable.</source>
        <translation>单击格子即可在该处使用工具：+ 变长，− 变短，= 不变，× 变得无解，✓ 变得有解。</translation>
    </message>
</context>
<context>
    <name>bw::Workbench</name>
    <message>
        <source>Main commands</source>
        <translation>主要命令</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>bw::rolling::Editor</name>
    <message>
        <source>Rolling Level</source>
        <translation>滚动方块关卡</translation>
    </message>
</context>
<context>
    <name>bw::rolling::Inspector</name>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>轻触</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重压</translation>
    </message>
    <message>
        <source>Change Switch</source>
        <translation>更改开关</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Rename Bridge</source>
        <translation>重命名桥</translation>
    </message>
    <message>
        <source>No two bridges may have the same id.</source>
        <translation>两座桥不能使用相同的编号。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Extended at the start</source>
        <translation>开局时伸出</translation>
    </message>
    <message>
        <source>Change Bridge</source>
        <translation>更改桥</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>分裂器</translation>
    </message>
    <message>
        <source>Row of cube %1</source>
        <translation>小方块 %1 的行</translation>
    </message>
    <message>
        <source>Column of cube %1</source>
        <translation>小方块 %1 的列</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cube %1</source>
        <translation>小方块 %1</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>不连接</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>伸出</translation>
    </message>
    <message>
        <source>Retract</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Bridge %1</source>
        <translation>桥 %1</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Link Switch</source>
        <translation>连接开关</translation>
    </message>
    <message>
        <source>Aim Splitter</source>
        <translation>设定分裂落点</translation>
    </message>
</context>
<context>
    <name>bw::rolling::ThingTool</name>
    <message>
        <source>The two cubes must arrive apart.</source>
        <translation>两个小方块的落点必须分开。</translation>
    </message>
    <message>
        <source>Aim Splitter</source>
        <translation>设定分裂落点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click to stand the block. Drag one cell to lay it down, or further to split it.</source>
        <translation>单击使方块直立。拖动一格使它平躺，拖得更远则使它分开。</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Click where the block must end, standing.</source>
        <translation>单击方块最终须直立的位置。</translation>
    </message>
    <message>
        <source>Place Goal</source>
        <translation>放置终点</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Drag to build a bridge, or from one to lengthen it. Click one to extend or retract it.</source>
        <translation>拖动以建桥，从桥上拖动可加长。单击桥可伸出或收回。</translation>
    </message>
    <message>
        <source>Change Bridge</source>
        <translation>更改桥</translation>
    </message>
    <message>
        <source>A level can have at most %1 bridges.</source>
        <translation>一关最多只能有 %1 座桥。</translation>
    </message>
    <message>
        <source>Something else is on that cell.</source>
        <translation>该格上已有别的物件。</translation>
    </message>
    <message>
        <source>Build Bridge</source>
        <translation>建桥</translation>
    </message>
    <message>
        <source>Place Switch</source>
        <translation>放置开关</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>分裂器</translation>
    </message>
    <message>
        <source>Click to place a splitter, then click the two cells where its cubes arrive.</source>
        <translation>单击放置分裂器，再单击两个小方块的落点。</translation>
    </message>
    <message>
        <source>Place Splitter</source>
        <translation>放置分裂器</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Drag from a switch to a bridge, or from a splitter to a cell. The right button unlinks.</source>
        <translation>从开关拖到桥，或从分裂器拖到某一格。右键断开连接。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>伸出</translation>
    </message>
    <message>
        <source>Retract</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>A link runs from a switch to a bridge, or from a splitter to a cell.</source>
        <translation>连线须从开关连到桥，或从分裂器连到某一格。</translation>
    </message>
    <message>
        <source>Link Switch</source>
        <translation>连接开关</translation>
    </message>
    <message>
        <source>Soft Switch</source>
        <translation>轻触开关</translation>
    </message>
    <message>
        <source>Fires under anything. Click to place it, or drag on to a bridge to link it too.</source>
        <translation>任何东西压上都会触发。单击放置；拖到桥上可同时连接。</translation>
    </message>
    <message>
        <source>Heavy Switch</source>
        <translation>重压开关</translation>
    </message>
    <message>
        <source>Fires under the standing block. Click to place it, or drag on to a bridge to link it too.</source>
        <translation>只有直立的方块才能触发。单击放置；拖到桥上可同时连接。</translation>
    </message>
</context>
<context>
    <name>bw::rolling::TileTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Drag to lay floor. The right button erases.</source>
        <translation>拖动以铺设地板。右键擦除。</translation>
    </message>
    <message>
        <source>Paint Floor</source>
        <translation>铺设地板</translation>
    </message>
    <message>
        <source>Fragile Tile</source>
        <translation>易碎地砖</translation>
    </message>
    <message>
        <source>Drag to lay tiles that break under the standing block.</source>
        <translation>拖动以铺设会被直立方块压碎的地砖。</translation>
    </message>
    <message>
        <source>Paint Fragile Tiles</source>
        <translation>铺设易碎地砖</translation>
    </message>
</context>
<context>
    <name>bw::sliding::DrawingTool</name>
    <message>
        <source>A level can have at most %1 pieces.</source>
        <translation>一关最多只能有 %1 个棋子。</translation>
    </message>
    <message>
        <source>There is no room there.</source>
        <translation>那里放不下。</translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation>添加棋子</translation>
    </message>
    <message>
        <source>Single, 1×1</source>
        <translation>单格，1×1</translation>
    </message>
    <message>
        <source>Wide, 1×2</source>
        <translation>横条，1×2</translation>
    </message>
    <message>
        <source>Tall, 2×1</source>
        <translation>竖条，2×1</translation>
    </message>
    <message>
        <source>Square, 2×2</source>
        <translation>方块，2×2</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>拐角</translation>
    </message>
    <message>
        <source>Car, left and right only</source>
        <translation>轿车，只能左右移动</translation>
    </message>
    <message>
        <source>Car, up and down only</source>
        <translation>轿车，只能上下移动</translation>
    </message>
    <message>
        <source>Lorry, left and right only</source>
        <translation>卡车，只能左右移动</translation>
    </message>
    <message>
        <source>Lorry, up and down only</source>
        <translation>卡车，只能上下移动</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Click to add this piece, or drag out a rectangle.</source>
        <translation>单击添加此棋子，或拖出一个矩形。</translation>
    </message>
    <message>
        <source>Free-form Piece</source>
        <translation>任意形状棋子</translation>
    </message>
    <message>
        <source>Drag to draw a piece, or from one to grow it. Shift adds a separate part to the selected piece; the right button carves.</source>
        <translation>拖动以绘制棋子，从棋子上拖动可扩大它。按住 Shift 可为所选棋子添加分离的部分；右键可削去格子。</translation>
    </message>
    <message>
        <source>Reshape Piece</source>
        <translation>修改棋子形状</translation>
    </message>
</context>
<context>
    <name>bw::sliding::Editor</name>
    <message>
        <source>Sliding Level</source>
        <translation>滑块关卡</translation>
    </message>
</context>
<context>
    <name>bw::sliding::GoalTool</name>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Drag a piece to where it must end. Shift reaches a piece under a goal; the right button removes a goal.</source>
        <translation>把棋子拖到它最终须到达的位置。按住 Shift 可选到终点下面的棋子；右键删除终点。</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>删除终点</translation>
    </message>
    <message>
        <source>The piece cannot lie there.</source>
        <translation>棋子不能放在那里。</translation>
    </message>
    <message>
        <source>Set Goal</source>
        <translation>设置终点</translation>
    </message>
</context>
<context>
    <name>bw::sliding::Inspector</name>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Label Piece</source>
        <translation>设置棋子标签</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Rename Piece</source>
        <translation>重命名棋子</translation>
    </message>
    <message>
        <source>Solutions name the piece by this. No two pieces may have the same id.</source>
        <translation>解法以此称呼棋子。两个棋子不能使用相同的编号。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>任意方向</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Change Axis</source>
        <translation>更改移动方向</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Passes gates</source>
        <translation>可通过闸门</translation>
    </message>
    <message>
        <source>Change Piece</source>
        <translation>更改棋子</translation>
    </message>
    <message>
        <source>Has a goal</source>
        <translation>有终点</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改终点</translation>
    </message>
    <message>
        <source>Drag the goal into place with the Goal tool.</source>
        <translation>用“终点”工具把终点拖到位。</translation>
    </message>
    <message>
        <source>Any alike piece will do</source>
        <translation>同类棋子均可</translation>
    </message>
    <message>
        <source>Colour Piece</source>
        <translation>设置棋子颜色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Moves: any route</source>
        <translation>步：任意路线</translation>
    </message>
    <message>
        <source>Slides: a straight line</source>
        <translation>滑：一条直线</translation>
    </message>
    <message>
        <source>Steps: one cell</source>
        <translation>格：一个格子</translation>
    </message>
    <message>
        <source>Change Metric</source>
        <translation>更改计步方式</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计步</translation>
    </message>
    <message>
        <source>Make This Layout the Goal</source>
        <translation>把当前布局设为终点</translation>
    </message>
    <message>
        <source>Gives every piece a goal where it lies now. Then scramble them.</source>
        <translation>把每个棋子现在的位置设为它的终点，然后再把它们打乱。</translation>
    </message>
    <message>
        <source>Set Every Goal</source>
        <translation>设置全部终点</translation>
    </message>
</context>
<context>
    <name>bw::sliding::TileTool</name>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Drag to build walls. The right button erases.</source>
        <translation>拖动以砌墙。右键擦除。</translation>
    </message>
    <message>
        <source>Paint Walls</source>
        <translation>砌墙</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Drag to lay gates, which only pieces that pass gates may cover.</source>
        <translation>拖动以铺设闸门，只有可通过闸门的棋子才能进入。</translation>
    </message>
    <message>
        <source>Paint Gates</source>
        <translation>铺设闸门</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>cannot-read</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
</context>
<context>
    <name>cannot-read-input</name>
    <message>
        <source>Standard input cannot be read.</source>
        <translation>无法读取标准输入。</translation>
    </message>
</context>
<context>
    <name>cannot-write</name>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
</context>
<context>
    <name>cell-shared</name>
    <message>
        <source>The cell %1 holds more than one goal, bridge, switch or splitter.</source>
        <translation>格子 %1 上有不止一个终点、桥、开关或分裂器。</translation>
    </message>
</context>
<context>
    <name>claim-length</name>
    <message>
        <source>The length is from %1 to %2</source>
        <translation>步数在 %1 到 %2 之间</translation>
    </message>
</context>
<context>
    <name>claim-needs-cell</name>
    <message>
        <source>Every solution uses the cell %1</source>
        <translation>每种解法都用到格子 %1</translation>
    </message>
</context>
<context>
    <name>claim-needs-piece</name>
    <message>
        <source>Every solution moves the piece &quot;%1&quot;</source>
        <translation>每种解法都移动棋子“%1”</translation>
    </message>
</context>
<context>
    <name>claim-par</name>
    <message>
        <source>Par is %1 (%2)</source>
        <translation>标准步数为 %1（%2）</translation>
    </message>
</context>
<context>
    <name>claim-solution</name>
    <message>
        <source>The stored solution reaches the goal</source>
        <translation>已存的解法能到达终点</translation>
    </message>
</context>
<context>
    <name>claim-unique</name>
    <message>
        <source>The shortest solution is unique</source>
        <translation>最短解唯一</translation>
    </message>
</context>
<context>
    <name>claim-unsolvable</name>
    <message>
        <source>There is no solution (%1)</source>
        <translation>无解（%1）</translation>
    </message>
</context>
<context>
    <name>code-needs-classic</name>
    <message>
        <source>A common code holds only the 5×4 board, with a 2×2 piece bound for the bottom centre.</source>
        <translation>通用编码只能表示 5×4 棋盘，且须有一个 2×2 棋子以底部正中为终点。</translation>
    </message>
</context>
<context>
    <name>code-overfull</name>
    <message>
        <source>The code %1 has more pieces than the board has room for.</source>
        <translation>编码 %1 中的棋子多于棋盘所能容纳的数量。</translation>
    </message>
</context>
<context>
    <name>code-piece-misfits</name>
    <message>
        <source>The code %1 puts a %2×%3 piece at %4, where it overlaps another or the edge.</source>
        <translation>编码 %1 把一个 %2×%3 棋子放在 %4，与其他棋子重叠或超出了边界。</translation>
    </message>
</context>
<context>
    <name>code-piece-shape</name>
    <message>
        <source>Beside its 2×2 piece a common code holds only 1×1, 1×2 and 2×1 pieces, and &quot;%1&quot; is none of them.</source>
        <translation>除 2×2 棋子外，通用编码只能表示 1×1、1×2 和 2×1 棋子，而“%1”不在其列。</translation>
    </message>
</context>
<context>
    <name>duplicate-bridge</name>
    <message>
        <source>Two bridges have the id &quot;%1&quot;.</source>
        <translation>有两座桥的编号都是“%1”。</translation>
    </message>
</context>
<context>
    <name>duplicate-key</name>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
</context>
<context>
    <name>duplicate-piece</name>
    <message>
        <source>Two pieces have the id &quot;%1&quot;.</source>
        <translation>有两个棋子的编号都是“%1”。</translation>
    </message>
</context>
<context>
    <name>edit-add-piece</name>
    <message>
        <source>Add a %1×%2 piece at %3</source>
        <translation>在 %3 添加一个 %1×%2 棋子</translation>
    </message>
</context>
<context>
    <name>edit-add-wall</name>
    <message>
        <source>Add a wall at %1</source>
        <translation>在 %1 添加墙</translation>
    </message>
</context>
<context>
    <name>edit-bridge-to-floor</name>
    <message>
        <source>Make the bridge &quot;%1&quot; plain floor</source>
        <translation>把桥“%1”改为普通地板</translation>
    </message>
</context>
<context>
    <name>edit-extended</name>
    <message>
        <source>Start with the bridge &quot;%1&quot; extended</source>
        <translation>让桥“%1”开局时伸出</translation>
    </message>
</context>
<context>
    <name>edit-floor</name>
    <message>
        <source>Make %1 floor</source>
        <translation>把 %1 改为地板</translation>
    </message>
</context>
<context>
    <name>edit-fragile</name>
    <message>
        <source>Make %1 fragile</source>
        <translation>把 %1 改为易碎地砖</translation>
    </message>
</context>
<context>
    <name>edit-goal</name>
    <message>
        <source>Move the goal to %1</source>
        <translation>把终点移到 %1</translation>
    </message>
</context>
<context>
    <name>edit-heavy</name>
    <message>
        <source>Make the switch at %1 heavy</source>
        <translation>把 %1 的开关改为重压开关</translation>
    </message>
</context>
<context>
    <name>edit-join-pieces</name>
    <message>
        <source>Join the pieces &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>合并棋子“%1”和“%2”</translation>
    </message>
</context>
<context>
    <name>edit-move-piece</name>
    <message>
        <source>Move the piece &quot;%1&quot; to %2</source>
        <translation>把棋子“%1”移到 %2</translation>
    </message>
</context>
<context>
    <name>edit-remove-bridge</name>
    <message>
        <source>Remove the bridge &quot;%1&quot;</source>
        <translation>删除桥“%1”</translation>
    </message>
</context>
<context>
    <name>edit-remove-gate</name>
    <message>
        <source>Remove the gate at %1</source>
        <translation>删除 %1 的闸门</translation>
    </message>
</context>
<context>
    <name>edit-remove-piece</name>
    <message>
        <source>Remove the piece &quot;%1&quot;</source>
        <translation>删除棋子“%1”</translation>
    </message>
</context>
<context>
    <name>edit-remove-splitter</name>
    <message>
        <source>Remove the splitter at %1</source>
        <translation>删除 %1 的分裂器</translation>
    </message>
</context>
<context>
    <name>edit-remove-switch</name>
    <message>
        <source>Remove the switch at %1</source>
        <translation>删除 %1 的开关</translation>
    </message>
</context>
<context>
    <name>edit-remove-wall</name>
    <message>
        <source>Remove the wall at %1</source>
        <translation>删除 %1 的墙</translation>
    </message>
</context>
<context>
    <name>edit-restart</name>
    <message>
        <source>Start from the farthest position</source>
        <translation>从最远的局面开始</translation>
    </message>
</context>
<context>
    <name>edit-retracted</name>
    <message>
        <source>Start with the bridge &quot;%1&quot; retracted</source>
        <translation>让桥“%1”开局时收回</translation>
    </message>
</context>
<context>
    <name>edit-soft</name>
    <message>
        <source>Make the switch at %1 soft</source>
        <translation>把 %1 的开关改为轻触开关</translation>
    </message>
</context>
<context>
    <name>edit-split-piece</name>
    <message>
        <source>Split the piece &quot;%1&quot; at %2</source>
        <translation>在 %2 拆分棋子“%1”</translation>
    </message>
</context>
<context>
    <name>edit-start</name>
    <message>
        <source>Start standing at %1</source>
        <translation>开局时直立在 %1</translation>
    </message>
</context>
<context>
    <name>edit-start-on-two</name>
    <message>
        <source>Start on %1 and %2</source>
        <translation>开局时位于 %1 和 %2</translation>
    </message>
</context>
<context>
    <name>edit-void</name>
    <message>
        <source>Remove the tile at %1</source>
        <translation>删除 %1 的地砖</translation>
    </message>
</context>
<context>
    <name>empty-bridge</name>
    <message>
        <source>The bridge &quot;%1&quot; has no cells.</source>
        <translation>桥“%1”没有任何格子。</translation>
    </message>
</context>
<context>
    <name>empty-header</name>
    <message>
        <source>A map needs at least one row and one column.</source>
        <translation>地图至少需要一行一列。</translation>
    </message>
</context>
<context>
    <name>empty-input</name>
    <message>
        <source>The input is empty.</source>
        <translation>输入为空。</translation>
    </message>
</context>
<context>
    <name>empty-shape</name>
    <message>
        <source>The piece &quot;%1&quot; has no cells.</source>
        <translation>棋子“%1”没有任何格子。</translation>
    </message>
</context>
<context>
    <name>expected-cell</name>
    <message>
        <source>&quot;%1&quot; needs a cell as [row, column], not %2.</source>
        <translation>“%1”需要 [行, 列] 形式的格子，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-cells</name>
    <message>
        <source>&quot;%1&quot; needs a list of cells such as [[0, 1]], not %2.</source>
        <translation>“%1”需要格子的列表，如 [[0, 1]]，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-choice</name>
    <message>
        <source>&quot;%1&quot; needs one of %3, not %2.</source>
        <translation>“%1”须为 %3 之一，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-directions</name>
    <message>
        <source>&quot;%1&quot; needs [0, 2], [1, 3] or all four, not %2.</source>
        <translation>“%1”须为 [0, 2]、[1, 3] 或全部四个方向，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-flag</name>
    <message>
        <source>&quot;%1&quot; needs true or false, not %2.</source>
        <translation>“%1”需要 true 或 false，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-integer</name>
    <message>
        <source>&quot;%1&quot; needs a whole number, not %2.</source>
        <translation>“%1”需要整数，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-list</name>
    <message>
        <source>&quot;%1&quot; needs a list in [ ], not %2.</source>
        <translation>“%1”需要写在 [ ] 中的列表，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-object</name>
    <message>
        <source>&quot;%1&quot; needs an object in { }, not %2.</source>
        <translation>“%1”需要写在 { } 中的对象，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-path</name>
    <message>
        <source>&quot;%1&quot; needs the letters U, D, L and R, not %2.</source>
        <translation>“%1”需要由字母 U、D、L、R 组成，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-range</name>
    <message>
        <source>&quot;%1&quot; needs [least, most], not %2.</source>
        <translation>“%1”需要 [最少, 最多]，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-rows</name>
    <message>
        <source>&quot;%1&quot; needs at least one row with a cell, not %2.</source>
        <translation>“%1”至少需要一行且含有格子，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-size</name>
    <message>
        <source>&quot;%1&quot; needs [rows, columns], each at least 1, not %2.</source>
        <translation>“%1”需要 [行数, 列数]，且都不小于 1，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>expected-text</name>
    <message>
        <source>&quot;%1&quot; needs text in quotes, not %2.</source>
        <translation>“%1”需要带引号的文本，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>file-too-large</name>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>format-code</name>
    <message>
        <source>Huarong Dao common code</source>
        <translation>华容道通用编码</translation>
    </message>
</context>
<context>
    <name>format-codewars</name>
    <message>
        <source>Codewars array</source>
        <translation>Codewars 数组</translation>
    </message>
</context>
<context>
    <name>format-coursera</name>
    <message>
        <source>Coursera terrain</source>
        <translation>Coursera 地形</translation>
    </message>
</context>
<context>
    <name>format-gnome</name>
    <message>
        <source>GNOME Klotski map</source>
        <translation>GNOME Klotski 地图</translation>
    </message>
</context>
<context>
    <name>format-grid</name>
    <message>
        <source>Letter grid</source>
        <translation>字母网格</translation>
    </message>
</context>
<context>
    <name>format-jeantimex</name>
    <message>
        <source>jeantimex/klotski JSON</source>
        <translation>jeantimex/klotski JSON</translation>
    </message>
</context>
<context>
    <name>format-json</name>
    <message>
        <source>Blockwright level file</source>
        <translation>Blockwright 关卡文件</translation>
    </message>
</context>
<context>
    <name>format-poj</name>
    <message>
        <source>POJ 3322</source>
        <translation>POJ 3322</translation>
    </message>
</context>
<context>
    <name>format-rush-hour</name>
    <message>
        <source>Rush Hour</source>
        <translation>塞车时间（Rush Hour）</translation>
    </message>
</context>
<context>
    <name>found-length</name>
    <message>
        <source>The shortest length is %1.</source>
        <translation>最短步数为 %1。</translation>
    </message>
</context>
<context>
    <name>found-lower-bound</name>
    <message>
        <source>No solution is shorter than %1.</source>
        <translation>任何解法都不少于 %1。</translation>
    </message>
</context>
<context>
    <name>found-several</name>
    <message>
        <source>There are %1 shortest solutions.</source>
        <translation>共有 %1 种最短解。</translation>
    </message>
</context>
<context>
    <name>found-shortcut</name>
    <message>
        <source>A solution of length %1 does without it.</source>
        <translation>有一种长度为 %1 的解法用不到它。</translation>
    </message>
</context>
<context>
    <name>found-unsolvable</name>
    <message>
        <source>The level has no solution.</source>
        <translation>此关无解。</translation>
    </message>
</context>
<context>
    <name>gnome-cannot-show</name>
    <message>
        <source>A GNOME Klotski map needs its goal on bare floor, its gates uncovered, and the target as the one piece that passes them.</source>
        <translation>GNOME Klotski 地图要求终点位于空地板上、闸门未被占据，且只有目标棋子能通过闸门。</translation>
    </message>
</context>
<context>
    <name>goal-grid-size</name>
    <message>
        <source>The second grid is the goal, but it is %1×%2 and the first is %3×%4.</source>
        <translation>第二个网格是终点，但它是 %1×%2，而第一个是 %3×%4。</translation>
    </message>
</context>
<context>
    <name>goal-mark-misfits</name>
    <message>
        <source>The second grid is the goal, but its &quot;%1&quot; at %2 differs from the first grid&apos;s in shape or number.</source>
        <translation>第二个网格是终点，但其中位于 %2 的“%1”在形状或数量上与第一个网格不同。</translation>
    </message>
</context>
<context>
    <name>goal-mark-unknown</name>
    <message>
        <source>The second grid is the goal, but its &quot;%1&quot; at %2 is not in the first grid.</source>
        <translation>第二个网格是终点，但其中位于 %2 的“%1”不在第一个网格里。</translation>
    </message>
</context>
<context>
    <name>goal-not-on-floor</name>
    <message>
        <source>The goal at %1 is not on a floor tile.</source>
        <translation>位于 %1 的终点不在地板上。</translation>
    </message>
</context>
<context>
    <name>goal-off-board</name>
    <message>
        <source>The goal of &quot;%1&quot; at %2 reaches off the board.</source>
        <translation>“%1”位于 %2 的终点超出了棋盘。</translation>
    </message>
</context>
<context>
    <name>goal-out-of-reach</name>
    <message>
        <source>The piece &quot;%1&quot; cannot reach its goal at %2 even on an empty board.</source>
        <translation>即使棋盘上没有别的棋子，“%1”也到不了位于 %2 的终点。</translation>
    </message>
</context>
<context>
    <name>goal-shape</name>
    <message>
        <source>The goal cells &quot;.&quot; at %1 do not have the shape of the target &quot;*&quot;.</source>
        <translation>位于 %1 的终点格“.”与目标棋子“*”的形状不同。</translation>
    </message>
</context>
<context>
    <name>goal-wall</name>
    <message>
        <source>The second grid is the goal, but it has a wall at %1 and the first has none.</source>
        <translation>第二个网格是终点，但它在 %1 有墙，而第一个没有。</translation>
    </message>
</context>
<context>
    <name>grid-cannot-show</name>
    <message>
        <source>A letter grid cannot show a piece in separate parts, goals that overlap, or touching pieces that can meet one another&apos;s goals.</source>
        <translation>字母网格无法表示分成几部分的棋子、相互重叠的终点，或彼此相邻且可互换终点的棋子。</translation>
    </message>
</context>
<context>
    <name>holds-no-axis</name>
    <message>
        <source>The format &quot;%1&quot; cannot confine the piece &quot;%2&quot; to one axis.</source>
        <translation>“%1”格式无法把棋子“%2”限制在一个方向上。</translation>
    </message>
</context>
<context>
    <name>holds-no-covered-tile</name>
    <message>
        <source>The format &quot;%1&quot; cannot show the fragile tile or the goal under the block at %2.</source>
        <translation>“%1”格式无法表示 %2 处方块下面的易碎地砖或终点。</translation>
    </message>
</context>
<context>
    <name>holds-no-cubes</name>
    <message>
        <source>The format &quot;%1&quot; cannot start with the block split into cubes.</source>
        <translation>“%1”格式无法让方块开局时就分成小方块。</translation>
    </message>
</context>
<context>
    <name>holds-no-fragile</name>
    <message>
        <source>The format &quot;%1&quot; has no fragile tiles.</source>
        <translation>“%1”格式没有易碎地砖。</translation>
    </message>
</context>
<context>
    <name>holds-no-gates</name>
    <message>
        <source>The format &quot;%1&quot; has no gates.</source>
        <translation>“%1”格式没有闸门。</translation>
    </message>
</context>
<context>
    <name>holds-no-lying-start</name>
    <message>
        <source>The format &quot;%1&quot; can only start with the block standing.</source>
        <translation>“%1”格式只能让方块开局时直立。</translation>
    </message>
</context>
<context>
    <name>holds-no-mechanisms</name>
    <message>
        <source>The format &quot;%1&quot; has no bridges, switches or splitters.</source>
        <translation>“%1”格式没有桥、开关和分裂器。</translation>
    </message>
</context>
<context>
    <name>holds-no-metric</name>
    <message>
        <source>The format &quot;%1&quot; counts by &quot;%2&quot;, and this level by &quot;%3&quot;.</source>
        <translation>“%1”格式按“%2”计步，而此关按“%3”计步。</translation>
    </message>
</context>
<context>
    <name>holds-no-walls</name>
    <message>
        <source>The format &quot;%1&quot; has no walls.</source>
        <translation>“%1”格式没有墙。</translation>
    </message>
</context>
<context>
    <name>holds-one-goal</name>
    <message>
        <source>The format &quot;%1&quot; holds only one goal, for one particular piece.</source>
        <translation>“%1”格式只能有一个终点，且只属于某个特定的棋子。</translation>
    </message>
</context>
<context>
    <name>holds-only-rectangles</name>
    <message>
        <source>The format &quot;%1&quot; holds only rectangles, and the piece &quot;%2&quot; is not one.</source>
        <translation>“%1”格式只能表示矩形，而棋子“%2”不是矩形。</translation>
    </message>
</context>
<context>
    <name>ingredient-1x1</name>
    <message>
        <source>1×1</source>
        <translation>1×1</translation>
    </message>
</context>
<context>
    <name>ingredient-1x2</name>
    <message>
        <source>1×2</source>
        <translation>1×2</translation>
    </message>
</context>
<context>
    <name>ingredient-1x3</name>
    <message>
        <source>1×3</source>
        <translation>1×3</translation>
    </message>
</context>
<context>
    <name>ingredient-2x1</name>
    <message>
        <source>2×1</source>
        <translation>2×1</translation>
    </message>
</context>
<context>
    <name>ingredient-2x2</name>
    <message>
        <source>2×2</source>
        <translation>2×2</translation>
    </message>
</context>
<context>
    <name>ingredient-3x1</name>
    <message>
        <source>3×1</source>
        <translation>3×1</translation>
    </message>
</context>
<context>
    <name>ingredient-cars</name>
    <message>
        <source>Cars</source>
        <translation>轿车</translation>
    </message>
</context>
<context>
    <name>ingredient-corner</name>
    <message>
        <source>Corners</source>
        <translation>拐角</translation>
    </message>
</context>
<context>
    <name>ingredient-fragile</name>
    <message>
        <source>Fragile tiles</source>
        <translation>易碎地砖</translation>
    </message>
</context>
<context>
    <name>ingredient-gates</name>
    <message>
        <source>Gates</source>
        <translation>闸门</translation>
    </message>
</context>
<context>
    <name>ingredient-heavy-switch</name>
    <message>
        <source>Heavy switch</source>
        <translation>重压开关</translation>
    </message>
</context>
<context>
    <name>ingredient-soft-switch</name>
    <message>
        <source>Soft switch</source>
        <translation>轻触开关</translation>
    </message>
</context>
<context>
    <name>ingredient-splitter</name>
    <message>
        <source>Splitter</source>
        <translation>分裂器</translation>
    </message>
</context>
<context>
    <name>ingredient-trucks</name>
    <message>
        <source>Trucks</source>
        <translation>卡车</translation>
    </message>
</context>
<context>
    <name>ingredient-walls</name>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
</context>
<context>
    <name>intent-off-board</name>
    <message>
        <source>An intent needs the cell %1, which is off the board.</source>
        <translation>有一条设计意图要求用到格子 %1，但它在棋盘之外。</translation>
    </message>
</context>
<context>
    <name>intent-unknown-piece</name>
    <message>
        <source>An intent needs the piece &quot;%1&quot;, which is not in the level.</source>
        <translation>有一条设计意图要求用到棋子“%1”，但关卡中没有它。</translation>
    </message>
</context>
<context>
    <name>intent-without-claim</name>
    <message>
        <source>This intent claims nothing that Blockwright knows.</source>
        <translation>这条设计意图中没有 Blockwright 能识别的声明。</translation>
    </message>
</context>
<context>
    <name>json-cut-short</name>
    <message>
        <source>The JSON ends too soon: a bracket or a quote is not closed.</source>
        <translation>JSON 提前结束：有括号或引号没有闭合。</translation>
    </message>
</context>
<context>
    <name>json-missing-comma</name>
    <message>
        <source>A comma is missing before this point of the JSON.</source>
        <translation>JSON 在此处之前缺少逗号。</translation>
    </message>
</context>
<context>
    <name>json-syntax</name>
    <message>
        <source>The JSON is not well formed: %1.</source>
        <translation>JSON 格式有误：%1。</translation>
    </message>
</context>
<context>
    <name>json-too-deep</name>
    <message>
        <source>The JSON is nested deeper than the limit of %1.</source>
        <translation>JSON 的嵌套超过了 %1 层的上限。</translation>
    </message>
</context>
<context>
    <name>line-is-title</name>
    <message>
        <source>This line is taken as the title, not as a row.</source>
        <translation>这一行被当作标题，而不是网格的一行。</translation>
    </message>
</context>
<context>
    <name>line-not-a-row</name>
    <message>
        <source>This line is not taken as a row of the grid.</source>
        <translation>这一行没有被当作网格的一行。</translation>
    </message>
</context>
<context>
    <name>locked-off-board</name>
    <message>
        <source>The locked cell %1 is off the board.</source>
        <translation>锁定的格子 %1 在棋盘之外。</translation>
    </message>
</context>
<context>
    <name>loose-shape</name>
    <message>
        <source>The shape of the piece &quot;%1&quot; has an empty outer row or column.</source>
        <translation>棋子“%1”的形状最外侧有空行或空列。</translation>
    </message>
</context>
<context>
    <name>lot-goal</name>
    <message>
        <source>In Rush Hour the goal is a horizontal piece at the right edge of its own row.</source>
        <translation>在塞车时间中，终点是让一个横向棋子到达所在行的最右端。</translation>
    </message>
</context>
<context>
    <name>lot-length</name>
    <message>
        <source>A Rush Hour board has 36 marks, and this one has %1.</source>
        <translation>塞车时间的棋盘应有 36 个字符，而这里有 %1 个。</translation>
    </message>
</context>
<context>
    <name>lot-mark</name>
    <message>
        <source>The mark &quot;%1&quot; at %2 is not a letter or a dot.</source>
        <translation>位于 %2 的字符“%1”不是字母或圆点。</translation>
    </message>
</context>
<context>
    <name>lot-piece</name>
    <message>
        <source>Rush Hour holds only straight pieces that are confined to their own direction, and &quot;%1&quot; is not one.</source>
        <translation>塞车时间只能表示沿自身方向移动的直条棋子，而“%1”不是。</translation>
    </message>
</context>
<context>
    <name>lot-size</name>
    <message>
        <source>Rush Hour holds only the 6×6 board.</source>
        <translation>塞车时间只能表示 6×6 棋盘。</translation>
    </message>
</context>
<context>
    <name>map-memory</name>
    <message>
        <source>There is not enough memory to map this level.</source>
        <translation>内存不足，无法绘制此关的地图。</translation>
    </message>
</context>
<context>
    <name>map-stopped</name>
    <message>
        <source>The map was stopped before it was laid out.</source>
        <translation>地图尚未排布完就被停止了。</translation>
    </message>
</context>
<context>
    <name>missing-key</name>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
</context>
<context>
    <name>misspelt-key</name>
    <message>
        <source>The key &quot;%1&quot; is not known. Did you mean &quot;%2&quot;?</source>
        <translation>无法识别键“%1”。是不是想写“%2”？</translation>
    </message>
</context>
<context>
    <name>move-illegal</name>
    <message>
        <source>Move %1 (%2) is not legal.</source>
        <translation>第 %1 步（%2）不合规则。</translation>
    </message>
</context>
<context>
    <name>move-miscounted</name>
    <message>
        <source>Move %1 (%2) does not count as one %3.</source>
        <translation>第 %1 步（%2）按 %3 计不是一步。</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>%1 moves</source>
        <translation>%1 步</translation>
    </message>
</context>
<context>
    <name>newer-version</name>
    <message>
        <source>The file has version %1, and this Blockwright reads only up to version %2. Open it with a newer one.</source>
        <translation>文件版本为 %1，而这个 Blockwright 最高只能读取版本 %2。请用更新的版本打开。</translation>
    </message>
</context>
<context>
    <name>no-empty-cell</name>
    <message>
        <source>The grid has no empty cell. Mark one with &quot;.&quot;.</source>
        <translation>网格中没有空格。请用“.”标出空格。</translation>
    </message>
</context>
<context>
    <name>no-goal</name>
    <message>
        <source>The level has no goal.</source>
        <translation>此关没有终点。</translation>
    </message>
</context>
<context>
    <name>no-goal-grid</name>
    <message>
        <source>A grid needs a second grid below it as its goal, unless it is 5×4 with one 2×2 piece.</source>
        <translation>除非是含一个 2×2 棋子的 5×4 网格，否则须在下方再给出一个网格作为终点。</translation>
    </message>
</context>
<context>
    <name>no-header</name>
    <message>
        <source>This row has no header above it with the numbers of rows and columns.</source>
        <translation>这一行上方缺少写明行数和列数的首行。</translation>
    </message>
</context>
<context>
    <name>no-levels</name>
    <message>
        <source>The input holds no level.</source>
        <translation>输入中没有关卡。</translation>
    </message>
</context>
<context>
    <name>no-memory</name>
    <message>
        <source>There is not enough memory to begin the search.</source>
        <translation>内存不足，无法开始搜索。</translation>
    </message>
</context>
<context>
    <name>no-piece-id</name>
    <message>
        <source>The piece at %1 has no id.</source>
        <translation>位于 %1 的棋子没有编号。</translation>
    </message>
</context>
<context>
    <name>no-red-car</name>
    <message>
        <source>There is no vehicle &quot;A&quot;, so the level has no goal.</source>
        <translation>没有车辆“A”，因此此关没有终点。</translation>
    </message>
</context>
<context>
    <name>no-start</name>
    <message>
        <source>The level has no start.</source>
        <translation>此关没有起点。</translation>
    </message>
</context>
<context>
    <name>no-such-format</name>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>没有“%1”这种格式。</translation>
    </message>
</context>
<context>
    <name>no-such-level</name>
    <message>
        <source>There is no level %1: the last is %2.</source>
        <translation>没有第 %1 关：最后一关是第 %2 关。</translation>
    </message>
</context>
<context>
    <name>no-target</name>
    <message>
        <source>The map has no target piece &quot;*&quot;, so the level has no goal.</source>
        <translation>地图中没有目标棋子“*”，因此此关没有终点。</translation>
    </message>
</context>
<context>
    <name>not-a-file</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
</context>
<context>
    <name>not-a-level-file</name>
    <message>
        <source>This JSON is not a level file: it lacks &quot;format&quot;: &quot;blockwright&quot;.</source>
        <translation>这段 JSON 不是关卡文件：缺少 &quot;format&quot;: &quot;blockwright&quot;。</translation>
    </message>
</context>
<context>
    <name>not-one-roll</name>
    <message>
        <source>A move is exactly one roll.</source>
        <translation>每一步只能滚动一次。</translation>
    </message>
</context>
<context>
    <name>not-text</name>
    <message>
        <source>This is not a text file, so it holds no level that Blockwright can read.</source>
        <translation>这不是文本文件，其中没有 Blockwright 能读取的关卡。</translation>
    </message>
</context>
<context>
    <name>number-out-of-range</name>
    <message>
        <source>&quot;%1&quot; needs a number from %3 to %4, not %2.</source>
        <translation>“%1”需要 %3 到 %4 之间的数，而不是 %2。</translation>
    </message>
</context>
<context>
    <name>one-move</name>
    <message>
        <source>1 move</source>
        <translation>1 步</translation>
    </message>
</context>
<context>
    <name>one-slide</name>
    <message>
        <source>1 slide</source>
        <translation>1 滑</translation>
    </message>
</context>
<context>
    <name>one-step</name>
    <message>
        <source>1 step</source>
        <translation>1 格</translation>
    </message>
</context>
<context>
    <name>order-ingredient</name>
    <message>
        <source>A &quot;%1&quot; level cannot have &quot;%2&quot;. It can have: %3.</source>
        <translation>“%1”关卡不能含有“%2”。可用的有：%3。</translation>
    </message>
</context>
<context>
    <name>order-length</name>
    <message>
        <source>The least length is above the greatest.</source>
        <translation>最少步数大于最多步数。</translation>
    </message>
</context>
<context>
    <name>order-no-shape</name>
    <message>
        <source>Allow at least one shape of piece.</source>
        <translation>请至少允许一种棋子形状。</translation>
    </message>
</context>
<context>
    <name>order-size</name>
    <message>
        <source>The size of a &quot;%1&quot; level must be from %2×%3 to %4×%5.</source>
        <translation>“%1”关卡的大小须在 %2×%3 到 %4×%5 之间。</translation>
    </message>
</context>
<context>
    <name>out-of-marks</name>
    <message>
        <source>The format &quot;%1&quot; has too few marks for %2 pieces.</source>
        <translation>“%1”格式的可用字符不够表示 %2 个棋子。</translation>
    </message>
</context>
<context>
    <name>pack-too-large</name>
    <message>
        <source>The pack is larger than the limit of %1 MiB for a file.</source>
        <translation>关卡集超过了单个文件 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>piece-blocked</name>
    <message>
        <source>The piece &quot;%1&quot; is blocked at %2.</source>
        <translation>棋子“%1”在 %2 受阻。</translation>
    </message>
</context>
<context>
    <name>piece-off-board</name>
    <message>
        <source>The piece &quot;%1&quot; at %2 reaches off the board.</source>
        <translation>位于 %2 的棋子“%1”超出了棋盘。</translation>
    </message>
</context>
<context>
    <name>piece-on-gate</name>
    <message>
        <source>The piece &quot;%1&quot; covers the gate at %2, but does not pass gates.</source>
        <translation>棋子“%1”压在 %2 的闸门上，但它不能通过闸门。</translation>
    </message>
</context>
<context>
    <name>piece-on-wall</name>
    <message>
        <source>The piece &quot;%1&quot; covers the wall at %2.</source>
        <translation>棋子“%1”压在 %2 的墙上。</translation>
    </message>
</context>
<context>
    <name>pieces-overlap</name>
    <message>
        <source>The pieces &quot;%1&quot; and &quot;%2&quot; overlap at %3.</source>
        <translation>棋子“%1”和“%2”在 %3 重叠。</translation>
    </message>
</context>
<context>
    <name>place-column</name>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>place-level</name>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>place-line</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>read-out-of-memory</name>
    <message>
        <source>There is not enough memory to read this.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
</context>
<context>
    <name>recipe-rolling</name>
    <message>
        <source>Rolling block</source>
        <translation>滚动方块</translation>
    </message>
</context>
<context>
    <name>recipe-rush-hour</name>
    <message>
        <source>Rush Hour</source>
        <translation>塞车时间（Rush Hour）</translation>
    </message>
</context>
<context>
    <name>recipe-sliding</name>
    <message>
        <source>Sliding blocks</source>
        <translation>滑块</translation>
    </message>
</context>
<context>
    <name>red-car-upright</name>
    <message>
        <source>The vehicle &quot;A&quot; is not horizontal, so it cannot drive to its goal at the right edge.</source>
        <translation>车辆“A”不是横向的，无法开到最右端的终点。</translation>
    </message>
</context>
<context>
    <name>row-length</name>
    <message>
        <source>This row has %1 cells, but the header says %2.</source>
        <translation>这一行有 %1 格，但首行写的是 %2。</translation>
    </message>
</context>
<context>
    <name>scattered-start</name>
    <message>
        <source>The start must be one X or two side by side, but there is another at %1.</source>
        <translation>起点须为一个 X 或两个相邻的 X，但 %1 处还有一个。</translation>
    </message>
</context>
<context>
    <name>second-goal</name>
    <message>
        <source>There is more than one goal: at %1 and at %2.</source>
        <translation>终点不止一个：分别在 %1 和 %2。</translation>
    </message>
</context>
<context>
    <name>second-start</name>
    <message>
        <source>There is more than one start: at %1 and at %2.</source>
        <translation>起点不止一个：分别在 %1 和 %2。</translation>
    </message>
</context>
<context>
    <name>short-row-padded</name>
    <message>
        <source>This row has %1 cells, not %2; the rest are taken as empty.</source>
        <translation>这一行有 %1 格，而不是 %2 格；其余按空格处理。</translation>
    </message>
</context>
<context>
    <name>slides</name>
    <message>
        <source>%1 slides</source>
        <translation>%1 滑</translation>
    </message>
</context>
<context>
    <name>solution-incomplete</name>
    <message>
        <source>The moves end short of the goal.</source>
        <translation>这些步骤走完仍未到达终点。</translation>
    </message>
</context>
<context>
    <name>splitter-cells-touch</name>
    <message>
        <source>The splitter at %1 sends its cubes to equal or adjacent cells.</source>
        <translation>位于 %1 的分裂器把两个小方块送到了相同或相邻的格子。</translation>
    </message>
</context>
<context>
    <name>splitter-needs-cells</name>
    <message>
        <source>The splitter at %1 needs two cells for its cubes.</source>
        <translation>位于 %1 的分裂器需要两个落点。</translation>
    </message>
</context>
<context>
    <name>splitter-not-on-floor</name>
    <message>
        <source>The splitter at %1 is not on a floor tile.</source>
        <translation>位于 %1 的分裂器不在地板上。</translation>
    </message>
</context>
<context>
    <name>splitter-to-void</name>
    <message>
        <source>The splitter at %1 sends a cube to %2, which is void.</source>
        <translation>位于 %1 的分裂器把小方块送到了 %2，而那里是虚空。</translation>
    </message>
</context>
<context>
    <name>start-on-void</name>
    <message>
        <source>The start at %1 is over the void.</source>
        <translation>位于 %1 的起点悬在虚空上。</translation>
    </message>
</context>
<context>
    <name>steps</name>
    <message>
        <source>%1 steps</source>
        <translation>%1 格</translation>
    </message>
</context>
<context>
    <name>switch-not-on-floor</name>
    <message>
        <source>The switch at %1 is not on a floor tile.</source>
        <translation>位于 %1 的开关不在地板上。</translation>
    </message>
</context>
<context>
    <name>switch-unwired</name>
    <message>
        <source>The switch at %1 is wired to nothing.</source>
        <translation>位于 %1 的开关没有连接任何东西。</translation>
    </message>
</context>
<context>
    <name>tab-in-map</name>
    <message>
        <source>The map has a tab at %1, and how many cells that is cannot be told.</source>
        <translation>地图在 %1 有制表符，无法判断它代表几格。</translation>
    </message>
</context>
<context>
    <name>tile-breaks</name>
    <message>
        <source>The fragile tile at %1 breaks.</source>
        <translation>位于 %1 的易碎地砖被压碎了。</translation>
    </message>
</context>
<context>
    <name>too-few-rows</name>
    <message>
        <source>The header says %1 rows, but there are only %2.</source>
        <translation>首行写的是 %1 行，但实际只有 %2 行。</translation>
    </message>
</context>
<context>
    <name>too-many-bridges</name>
    <message>
        <source>The level has %1 bridges, and the limit is %2.</source>
        <translation>此关有 %1 座桥，而上限是 %2。</translation>
    </message>
</context>
<context>
    <name>too-many-pieces</name>
    <message>
        <source>The level has %1 pieces, and the limit is %2.</source>
        <translation>此关有 %1 个棋子，而上限是 %2。</translation>
    </message>
</context>
<context>
    <name>too-many-rows</name>
    <message>
        <source>The header says %1 rows, but there are more.</source>
        <translation>首行写的是 %1 行，但实际更多。</translation>
    </message>
</context>
<context>
    <name>uneven-rows</name>
    <message>
        <source>Row %2 of &quot;%1&quot; has %3 cells, but the first has %4.</source>
        <translation>“%1”的第 %2 行有 %3 格，而第一行有 %4 格。</translation>
    </message>
</context>
<context>
    <name>unknown-bridge</name>
    <message>
        <source>The switch at %1 is wired to &quot;%2&quot;, which is not a bridge of this level.</source>
        <translation>位于 %1 的开关连接到“%2”，但此关没有这座桥。</translation>
    </message>
</context>
<context>
    <name>unknown-format</name>
    <message>
        <source>This is not a level in any format that Blockwright reads.</source>
        <translation>这不是 Blockwright 能读取的任何格式的关卡。</translation>
    </message>
</context>
<context>
    <name>unknown-key</name>
    <message>
        <source>The key &quot;%1&quot; is not known. Keys of your own should begin with &quot;x-&quot;.</source>
        <translation>无法识别键“%1”。自定义的键应以“x-”开头。</translation>
    </message>
</context>
<context>
    <name>unknown-mark</name>
    <message>
        <source>The mark &quot;%1&quot; at %2 is not one of %3</source>
        <translation>位于 %2 的字符“%1”不是以下字符之一：%3</translation>
    </message>
</context>
<context>
    <name>unknown-mark-in-key</name>
    <message>
        <source>&quot;%1&quot; has the mark &quot;%2&quot; at %3, and takes only the marks %4</source>
        <translation>“%1”在 %3 处有字符“%2”，而它只接受以下字符：%4</translation>
    </message>
</context>
<context>
    <name>unknown-mover</name>
    <message>
        <source>There is no piece &quot;%1&quot;.</source>
        <translation>没有棋子“%1”。</translation>
    </message>
</context>
<context>
    <name>unknown-piece</name>
    <message>
        <source>The goal at %1 is for &quot;%2&quot;, which is not a piece of this level.</source>
        <translation>位于 %1 的终点属于“%2”，但此关没有这个棋子。</translation>
    </message>
</context>
<context>
    <name>wrong-cube</name>
    <message>
        <source>A move names a cube when, and only when, the block is split.</source>
        <translation>当且仅当方块已分开时，一步才须指明移动哪个小方块。</translation>
    </message>
</context>
<context>
    <name>wrong-family</name>
    <message>
        <source>The format &quot;%1&quot; cannot hold a level of the kind &quot;%2&quot;.</source>
        <translation>“%1”格式无法保存“%2”类的关卡。</translation>
    </message>
</context>
<context>
    <name>wrong-parity</name>
    <message>
        <source>The tiles have the wrong parity: two of them would have to be swapped.</source>
        <translation>数字块的奇偶性不对：必须对调其中两块才有解。</translation>
    </message>
</context>
<context>
    <name>x-as-vehicle</name>
    <message>
        <source>&quot;X&quot; is taken as a vehicle; a wall is a small &quot;x&quot;.</source>
        <translation>“X”被当作车辆；墙要用小写的“x”。</translation>
    </message>
</context>
</TS>
