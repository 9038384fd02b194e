# A term shows its meaning where it is first used in each section.
parcel: {term: parcel, meaning: What you must deliver by dawn. Never open it., rule: the_run}
