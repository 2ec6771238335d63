/** Shows each table that is too wide for the page as a list of its rows, with a column's heading beside each cell. */
export function fit_tables(article: HTMLElement): void {
  const tables = [...article.querySelectorAll('table')];
  for (const { rows } of tables) {
    const [head, ...body] = rows;
    for (const cell of body.flatMap((row) => [...row.cells])) {
      cell.dataset.heading = head.cells[cell.cellIndex].textContent;
    }
  }

  let fitted_width: number | undefined;
  function fit(): void {
    if (article.clientWidth === fitted_width) return;
    fitted_width = article.clientWidth;
    for (const table of tables) {
      table.classList.remove('stacked');
      table.classList.toggle('stacked', table.scrollWidth > table.clientWidth);
    }
  }
  fit();
  addEventListener('resize', fit);
}
