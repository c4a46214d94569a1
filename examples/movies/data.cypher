// A few invented films, people and ratings. Loading it again changes nothing.
CREATE FULLTEXT INDEX movie_text IF NOT EXISTS FOR (movie:Movie) ON EACH [movie.title, movie.plot];

UNWIND [
  {title: 'Copper Meridian', year: 1998, imdbRating: 7.9, runtime: 118, genres: ['Drama', 'Sci-Fi'],
   plot: 'A clockmaker finds that her town runs eleven minutes ahead of the world.',
   director: 'Ilse Varnhagen', cast: ['Teodor Maklin', 'Noor Abelard']},
  {title: 'Low Tide Choir', year: 2003, imdbRating: 7.2, runtime: 101, genres: ['Comedy', 'Drama'],
   plot: 'Oyster farmers enter a singing contest to buy back their bay.',
   director: 'Ilse Varnhagen', cast: ['Noor Abelard', 'Wendell Achterberg']},
  {title: 'The Snow Auditor', year: 2009, imdbRating: 8.1, runtime: 127, genres: ['Thriller'],
   plot: 'An accountant stranded at a polar station counts one person too many.',
   director: 'Ilse Varnhagen', cast: ['Teodor Maklin', 'Ruth Calloway-Ng']},
  {title: 'Second Moon Rising', year: 2015, imdbRating: 8.4, runtime: 134, genres: ['Drama', 'Sci-Fi'],
   plot: 'Two estranged sisters map the tides of a planet that has gained a moon.',
   director: 'Kwame Dellacroix', cast: ['Ruth Calloway-Ng', 'Noor Abelard']},
  {title: 'Borrowed Bicycles', year: 2018, imdbRating: 6.5, runtime: 94, genres: ['Comedy'],
   plot: 'A courier returns every bicycle he ever stole, in one weekend.',
   director: 'Kwame Dellacroix', cast: ['Wendell Achterberg']},
  {title: 'Signal from the Salt Flats', year: 2021, imdbRating: 7.4, runtime: 109, genres: ['Sci-Fi', 'Thriller'],
   plot: 'A surveyor receives radio messages that she has not sent yet.',
   director: 'Kwame Dellacroix', cast: ['Teodor Maklin', 'Wendell Achterberg']}
] AS row
MERGE (movie:Movie {title: row.title})
SET movie += row {.year, .imdbRating, .runtime, .plot}
MERGE (director:Person {name: row.director})
MERGE (director)-[:DIRECTED]->(movie)
FOREACH (name IN row.genres | MERGE (genre:Genre {name: name}) MERGE (movie)-[:IN_GENRE]->(genre))
FOREACH (name IN row.cast | MERGE (actor:Person {name: name}) MERGE (actor)-[:ACTED_IN]->(movie));

UNWIND [
  ['ada', 'Copper Meridian', 4.5], ['ada', 'Second Moon Rising', 5.0], ['ada', 'Borrowed Bicycles', 2.5],
  ['ben', 'Copper Meridian', 3.5], ['ben', 'The Snow Auditor', 4.0], ['ben', 'Low Tide Choir', 3.0],
  ['cho', 'Copper Meridian', 4.0], ['cho', 'Signal from the Salt Flats', 3.5], ['cho', 'The Snow Auditor', 5.0]
] AS row
MATCH (movie:Movie {title: row[1]})
MERGE (user:User {userId: row[0], name: row[0]})
MERGE (user)-[rated:RATED]->(movie)
SET rated.rating = row[2];
