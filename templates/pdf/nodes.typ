// Sets the document tree. Every string is shown as text: nothing here evaluates one.

#let data = json("book.json")
#let accent = rgb(data.accent)
#let tint = accent.lighten(91%)
#let muted = luma(85)

#let page-of(id) = context counter(page).at(label(id)).first()

// A title stays on the page of what follows it.
#let title-line(body, size: 1em, above: 1.1em) = block(
  sticky: true, above: above, below: 0.55em,
  par(justify: false, text(size: size, weight: "bold", fill: accent, hyphenate: false, body)),
)

#let stats(lines, set-node) = block(
  breakable: false, sticky: true, width: 100%, fill: tint, inset: 6pt, stroke: (top: 0.8pt + accent), below: 0.7em,
  {
    set par(justify: false, leading: 0.45em)
    set text(size: 0.92em)
    let cell((name, value, wide)) = grid.cell(
      colspan: if wide { 2 } else { 1 },
      [#text(fill: accent, weight: "bold", set-node(name)) #set-node(value)],
    )
    let (narrow, wide) = (false, true).map(is-wide => lines.filter(line => line.last() == is-wide).map(cell))
    if calc.odd(narrow.len()) { narrow.push([]) }
    grid(columns: (1fr, 1fr), column-gutter: 8pt, row-gutter: 0.55em, ..narrow, ..wide)
  },
)

#let data-table(node, set-node, title: none) = {
  let sides = node.sides.map(side => (left: left, center: center, right: right).at(side))
  let columns = node.shares.map(share => if share == none { auto } else { share * 1fr })
  let body = {
    title
    set text(size: 0.88em * node.size / 100, number-type: "lining")
    set par(justify: false, leading: 0.42em)
    table(
      columns: columns, align: sides, inset: (x: 0.4em, y: 0.4em), stroke: none,
      fill: (_, row) => if row == 0 { accent.lighten(76%) } else if calc.even(row) { tint },
      table.header(..node.rows.first().map(cell => strong(set-node(cell)))),
      ..node.rows.slice(1).map(row => row.map(cell => table.cell(breakable: false, set-node(cell)))).flatten(),
      table.hline(stroke: 0.5pt + accent),
    )
  }
  if node.room == "float" {
    place(bottom, scope: "parent", float: true, clearance: 1.2em, block(width: 100%, align(left, body)))
  } else if node.room == "pages" {
    page(columns: 1, body)
  } else {
    block(breakable: node.rows.len() > 14, body)
  }
}

#let leaves-column(node) = type(node) == dictionary and node.at("room", default: "column") != "column"

// `owner` is the title of what the node stands in.
#let set-node(node, owner: none) = {
  if node == none or type(node) == str { return node }
  if type(node) == array {
    let (parts, title) = (node.flatten(), owner)
    for (position, part) in parts.enumerate() {
      let next = parts.at(position + 1, default: none)
      // A heading goes with a table that leaves its column, rather than stay behind alone.
      if leaves-column(next) and type(part) == dictionary and part.at("is") == "heading" {
        title = [#owner — #set-node(part.inner)]
      } else {
        set-node(part, owner: title)
        title = owner
      }
    }
    return
  }
  let inner() = set-node(node.inner)
  let kind = node.at("is")

  if kind == "link" {
    link(label(node.to), text(fill: accent, inner()))
    if node.page { text(size: 0.82em, fill: muted)[~(p.~#page-of(node.to))] }
  } else if kind in ("em", "var") { emph(inner()) }
  else if kind in ("strong", "ins") { strong(inner()) }
  else if kind == "sup" { super(typographic: false, inner()) }
  else if kind == "foreign" { text(lang: node.lang, inner()) }
  else if kind == "code" { raw(node.text) }
  else if kind == "break" { linebreak() }
  else if kind == "web" { link(node.address, text(fill: accent, inner())) }
  else if kind == "image" { box(image(node.file, alt: node.label)) }
  else if kind == "explained" [#inner() #text(size: 0.88em, fill: muted, set-node(node.help))]
  else if kind == "paragraph" {
    block(if node.style == "" { par(inner()) } else { par(text(size: 0.9em, fill: muted, inner())) })
  } else if kind == "heading" {
    title-line(inner(), size: if node.level == 2 { 1.1em } else { 1em })
  } else if kind == "list" {
    let items = node.items.map(item => [#set-node(item)])
    if node.start == none { list(..items) } else { enum(start: node.start, ..items) }
  } else if kind == "steps" {
    set par(justify: false)
    text(size: 0.92em, enum(..node.lines.map(set-node)))
  } else if kind == "trace" {
    set par(justify: false, hanging-indent: 1em, leading: 0.45em)
    for (name, words, depth) in node.lines {
      block(inset: (left: calc.min(depth, 3) * 0.7em), above: 0.5em, par[#strong(name) #words])
    }
  } else if kind == "quotation" {
    block(inset: (left: 8pt, y: 2pt), stroke: (left: 1.5pt + accent.lighten(50%)), set-node(node.blocks))
  } else if kind == "listing" { raw(node.text, block: true) }
  else if kind == "divider" { line(length: 30%, stroke: 0.5pt + muted) }
  else if kind == "stats" { stats(node.lines, set-node) }
  else if kind == "table" {
    // A table that leaves its column says what it belongs to.
    data-table(node, set-node, title: if node.room != "column" and owner != none { title-line(owner) })
  } else if kind == "note" {
    let is-example = node.style == "example"
    block(
      width: 100%, inset: (x: 7pt, y: 6pt), above: 0.9em, below: 0.9em,
      fill: if is-example { luma(245) }, stroke: (left: 2pt + if is-example { luma(170) } else { accent }),
      text(size: 0.92em)[#title-line(set-node(node.title), above: 0pt) #set-node(node.blocks)],
    )
  } else if kind == "embed" {
    if not node.blocks.flatten().all(leaves-column) { title-line(set-node(node.title)) }
    set-node(node.blocks, owner: set-node(node.title))
  } else if kind == "digest" {
    for (name, lead, figures) in node.lines {
      block(breakable: false, above: 0.7em, par(hanging-indent: 1em)[
        #strong(set-node(name)) #set-node(lead)
        #if figures != none { text(size: 0.88em, fill: muted, set-node(figures)) }
      ])
    }
  } else { panic("no such node", kind) }
}
