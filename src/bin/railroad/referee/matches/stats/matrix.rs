//! Solving a symmetric, positive definite system, by Cholesky's method.

/// The lower triangular `L` with `L × Lᵀ` equal to the matrix.
pub struct Cholesky {
    rows: Vec<Vec<f64>>,
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

impl Cholesky {
    pub fn of(matrix: &[Vec<f64>]) -> Cholesky {
        let mut rows: Vec<Vec<f64>> = Vec::new();
        for (index, given) in matrix.iter().enumerate() {
            let mut row = Vec::with_capacity(index + 1);
            for (column, above) in rows.iter().enumerate() {
                row.push((given[column] - dot(&row, above)) / above[column]);
            }
            row.push((given[index] - dot(&row, &row)).sqrt());
            rows.push(row);
        }
        Cholesky { rows }
    }

    /// The `x` for which the matrix times `x` is `right`.
    pub fn solve(&self, right: &[f64]) -> Vec<f64> {
        let mut solution = Vec::with_capacity(right.len());
        for (index, row) in self.rows.iter().enumerate() {
            solution.push((right[index] - dot(&solution, row)) / row[index]);
        }
        for (index, row) in self.rows.iter().enumerate().rev() {
            solution[index] /= row[index];
            for column in 0..index {
                solution[column] -= row[column] * solution[index];
            }
        }
        solution
    }
}
