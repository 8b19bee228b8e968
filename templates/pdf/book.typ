// A pack's book: cover, contents, parts, blank sheets, credits and index.

#import "nodes.typ": accent, data, muted, page-of, set-node, tint

#set document(title: data.title, author: data.authors, date: none)
#set text(font: "Libertinus Serif", size: 10pt, lang: data.lang)
#set par(justify: true, leading: 0.55em, spacing: 0.8em)
#set list(marker: text(fill: accent)[•], spacing: 0.6em)
#set enum(spacing: 0.6em)
#set columns(gutter: 7mm)
#set page(paper: data.paper, margin: (x: 17mm, top: 22mm, bottom: 20mm))

// The part, and the first entry that is on the page.
#let running-head = context {
  let here-page = here().page()
  let parts = query(heading.where(level: 1)).filter(found => found.location().page() <= here-page)
  if parts.len() > 0 and parts.last().location().page() < here-page {
    let in-part = heading.where(level: 2).after(parts.last().location())
    let before = query(in-part.before(here()))
    let next = query(in-part.after(here()))
    let entry = if next.len() > 0 and next.first().location().page() == here-page { next.first() }
      else if before.len() > 0 { before.last() }
    set text(size: 8.5pt, fill: muted)
    block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 0.4pt + accent))[
      #smallcaps[#data.title · #parts.last().body] #h(1fr) #if entry != none { emph(entry.body) }
    ]
  }
}

#let folio = context align(
  if calc.odd(here().page()) { right } else { left },
  text(fill: accent, weight: "bold", str(counter(page).get().first())),
)

#show heading: set par(justify: false)
#show heading: set text(fill: accent, hyphenate: false)
#show heading.where(level: 1): found => block(
  width: 100%, inset: (bottom: 7pt), stroke: (bottom: 1.6pt + accent), text(size: 26pt, found.body),
)
#show heading.where(level: 2): found => block(
  sticky: true, width: 100%, above: 1.5em, below: 0.6em, inset: (bottom: if found.outlined { 4pt } else { 0pt }),
  stroke: (bottom: if found.outlined { 0.6pt + accent }),
  text(size: if found.outlined { 17pt } else { 13pt }, found.body),
)

#let part-title(title) = {
  pagebreak(weak: true)
  place(top, scope: "parent", float: true, clearance: 1.4em, heading(level: 1, title))
}

#page(margin: 0pt, {
  set par(justify: false)
  set text(hyphenate: false)
  block(width: 100%, height: 62%, fill: accent, inset: 24mm, below: 0pt, align(bottom, {
    if data.logo != none { block(fill: white, radius: 3mm, inset: 4mm, below: 12mm, image(data.logo, height: 34mm)) }
    par(leading: 0.35em, text(size: 44pt, weight: "bold", fill: white, data.title))
  }))
  block(width: 100%, height: 38%, inset: (x: 24mm, y: 16mm), {
    par(text(size: 14pt, set-node(data.lead)))
    align(bottom, text(size: 11pt, fill: muted, (..data.authors, data.version).join(" · ")))
  })
})

#set page(header: running-head, footer: folio)
#page({
  heading(level: 1, outlined: false, bookmarked: true, data.words.contents)
  set text(size: 11pt)
  show outline.entry.where(level: 1): set text(weight: "bold", fill: accent)
  show outline.entry.where(level: 1): set block(above: 1.1em)
  outline(title: none, depth: 2, indent: 1.2em)
})

#set page(columns: 2)
#for part in data.parts {
  part-title(part.title)
  set-node(part.introduction, owner: part.title)
  for entry in part.entries {
    [#heading(level: 2, outlined: part.is_chapters, bookmarked: true, entry.title)#label(entry.id)]
    set-node(entry.blocks, owner: entry.title)
  }
}

#let writing-line = block(width: 100%, height: 7.5mm, above: 0pt, below: 0pt, stroke: (bottom: 0.5pt + muted))

#let blank(field) = block(breakable: false, below: 5mm, {
  set par(justify: false)
  text(weight: "bold", fill: accent, set-node(field.label))
  for option in field.boxes [ #h(0.6em) #box[#box(square(size: 3.2mm, stroke: 0.6pt + muted), baseline: 15%) #option]]
  if field.boxes.len() == 0 { for _ in range(field.lines) { writing-line } }
})

#for sheet in data.sheets {
  page(columns: 1, {
    heading(level: 1, [#data.words.blank-sheet — #sheet.title])
    v(4mm)
    blank((label: data.words.name, boxes: (), lines: 1))
    let is-short(field) = field.lines == 1 and field.boxes.len() <= 1
    let laid-out(fields, count) = grid(columns: (1fr,) * count, column-gutter: 7mm, row-gutter: 5mm, align: bottom, ..fields.map(blank))
    laid-out(sheet.fields.filter(is-short), 3)
    v(3mm)
    sheet.fields.filter(field => field.boxes.len() > 1).map(blank).join()
    laid-out(sheet.fields.filter(field => field.lines > 1), 2)
  })
}

#part-title(data.words.credits)
#set-node(data.credits)

#set page(columns: 3)
#part-title(data.words.index)
#{
  set text(size: 9pt)
  set par(justify: false, hanging-indent: 1em, leading: 0.4em, spacing: 0.5em)
  let last = none
  for (initial, name, kind, id) in data.index {
    if initial != last {
      block(sticky: true, above: 1.1em, below: 0.5em, text(size: 12pt, weight: "bold", fill: accent, initial))
      last = initial
    }
    block(breakable: false, par(link(label(id))[
      #name #text(size: 0.85em, fill: muted)[(#kind)] #box(width: 1fr, repeat(gap: 0.2em, text(fill: muted)[.]))~#page-of(id)
    ]))
  }
}
