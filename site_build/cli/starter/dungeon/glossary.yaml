# A term shows its meaning where it is first used in each section.
chalice: {term: chalice, meaning: The great prize. It is worth 200 silver and takes three slots., rule: the_descent}
