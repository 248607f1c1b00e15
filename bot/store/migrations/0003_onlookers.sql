ALTER TABLE games ADD COLUMN starts REAL;  -- when the lobby is to begin by itself
ALTER TABLE onlookers DROP COLUMN barred;
ALTER TABLE onlookers ADD COLUMN part TEXT NOT NULL DEFAULT 'substitute';
ALTER TABLE onlookers ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
