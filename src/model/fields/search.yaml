# What `mentat rule` can answer with besides a rule or a ruling.

vocabularies:
  - name: Overview
    noun: overview
    from: search/overviews
    keys: id with words sources
    columns: [{id: sources, type: row, name: Citation, list: true}]
