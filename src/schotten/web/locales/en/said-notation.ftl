## Faults in a record. Its headers and moves are English in every language.

said-notation-line = Line { $line }: { $fault }
