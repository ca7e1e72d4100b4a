BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "accounts" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$DInR3JjwNIG62l/FR0BPAA$bTnqdLcUJN5+fOwbgSTtBlXclOSwJL96+AcMQeaKI3M','2cb7f2563d39ca8294aa142c68773aea52a54395a6f5ac4b94e04346e5dfbfdc',1798724176953);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE acts (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	admin_id TEXT, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	subject TEXT, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	until BIGINT, 
	taken TEXT, 
	told BOOLEAN NOT NULL, 
	undone_at BIGINT, 
	undone_by TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE admins (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE backups (
	made_at BIGINT NOT NULL, 
	PRIMARY KEY (made_at)
);
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('2zhn-vgp9-vjnk',200,1798724178711,'joined','8UxJP_yO.96e9ade9416f2f56','','seated','{}');
INSERT INTO "chat" VALUES('2zhn-vgp9-vjnk',300,1798724178732,'joined','CU6xs54w','','seated','{}');
INSERT INTO "chat" VALUES('2zhn-vgp9-vjnk',600,1798724181746,'said','8UxJP_yO.96e9ade9416f2f56','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('2zhn-vgp9-vjnk',900,1798724181754,'said','CU6xs54w','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('2zhn-vgp9-vjnk',1100,1798724181759,'result',NULL,'','no_score','{"round":1}');
CREATE TABLE daily_challenges (
	day TEXT NOT NULL, 
	level TEXT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, marks TEXT, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','8d Td 2s 9h As 3h Jc Qd 5c 6h 3d 3c 3s 4s 2c 7c Th 6c Ac 2h 2d 8h 8s Qs Qh Kc Tc Kd 7d Ts 5h 6s Ad Js Jh 9d Qc 4h Jd 4c 9c 9s 7h Ah 5s 7s 4d 6d Ks 8c Kh 5d','{"bots":{"casual":{"score":19,"moves":76},"steady":{"score":28,"moves":77},"expert":{"score":28,"moves":77}},"fewest_moves":60}');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
);
CREATE TABLE gatherings (
	game TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	PRIMARY KEY (game)
);
CREATE TABLE level_results (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stars SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "level_results" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798724181808);
INSERT INTO "level_results" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798724180827);
CREATE TABLE log (
	table_code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT, 
	command_id TEXT NOT NULL, 
	format SMALLINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_code, seq)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',1,1798724176729,'solo','Rce8gvCBI2VC',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798724176729,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',2,1798724176747,'solo','29bfdc198d43',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',3,1798724176749,'solo','1ab503438bcb',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',4,1798724176751,'solo','015c2039aadb',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',5,1798724176752,'solo','89f87c787bb8',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',6,1798724176753,'solo','80e6302a38dd',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',7,1798724176755,'solo','a167f71c4709',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',8,1798724176756,'solo','c745abc277e8',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',9,1798724176758,'solo','091c12f8fbdf',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',10,1798724176759,'solo','7e8bd26ad0c0',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',11,1798724176760,'solo','8fd72b37d4f3',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',12,1798724176762,'solo','cc0d5af0d401',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',13,1798724176763,'solo','a7719461ffe1',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',14,1798724176764,'solo','20ff52f5bebd',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',15,1798724176765,'solo','06d163a4c185',4,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',16,1798724176767,'solo','df9802fa8c21',4,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',17,1798724176768,'solo','637534c12a03',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',18,1798724176770,'solo','7db0793c5853',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',19,1798724176771,'solo','c9cbe4934fd0',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',20,1798724176772,'solo','331d8a0594f0',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',21,1798724176774,'solo','9456cc287dfc',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',22,1798724176775,'solo','71fd9035d7be',4,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',23,1798724176776,'solo','3a36de3593b2',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',24,1798724176780,'solo','c39394598abf',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',25,1798724176782,'solo','7c595ca2575e',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',26,1798724176784,'solo','77d2386226e8',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',27,1798724176785,'solo','833d1b0f525c',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',28,1798724176787,'solo','dfcc2c9204a5',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',29,1798724176788,'solo','696b00544766',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',30,1798724176790,'solo','345ed3ff2f60',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',31,1798724176791,'solo','d5036278d3d5',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('10b7b46776800337c3e43379',32,1798724176793,'solo','f8a8ca025335',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('185bb7666f175c0c5e8eb202',1,1798724178684,'solo','fbeOvujPFzAL',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"8d Td 2s 9h As 3h Jc Qd 5c 6h 3d 3c 3s 4s 2c 7c Th 6c Ac 2h 2d 8h 8s Qs Qh Kc Tc Kd 7d Ts 5h 6s Ad Js Jh 9d Qc 4h Jd 4c 9c 9s 7h Ah 5s 7s 4d 6d Ks 8c Kh 5d","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798724178684,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('185bb7666f175c0c5e8eb202',2,1798724178695,'solo','c776142d0ce7',4,'[{"type":"moved","member":"solo","move":"draw","ms":11,"covered":false}]');
INSERT INTO "log" VALUES('185bb7666f175c0c5e8eb202',3,1798724178697,'solo','f812039bb55e',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":13}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',1,1798724113827,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798724113827,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',2,1798724113827,'solo','86f4d4d7d058',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',3,1798724114827,'solo','652501701c17',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',4,1798724115827,'solo','662089cdac72',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',5,1798724116827,'solo','6d50c6d86be3',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',6,1798724117827,'solo','1bdfb6d95f39',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',7,1798724118827,'solo','f1b2e6ad2a6e',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',8,1798724119827,'solo','4d507d4f8503',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',9,1798724120827,'solo','238ede32c5eb',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',10,1798724121827,'solo','5931eb1951cb',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',11,1798724122827,'solo','02987941d102',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',12,1798724123827,'solo','d0999deb792e',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',13,1798724124827,'solo','7eec9a3abdd1',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',14,1798724125827,'solo','dfac93efb1f1',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',15,1798724126827,'solo','63dfd40534c9',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',16,1798724127827,'solo','ae210ed69856',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',17,1798724128827,'solo','266e1ff550a6',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',18,1798724129827,'solo','dec62b11df03',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',19,1798724130827,'solo','b047111a4c28',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',20,1798724131827,'solo','dea59ca012e9',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',21,1798724132827,'solo','6c35c728c613',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',22,1798724133827,'solo','94c0be9369c1',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',23,1798724134827,'solo','dd071d1b44c6',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',24,1798724135827,'solo','e9fd694265f8',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',25,1798724136827,'solo','204d927c69e4',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',26,1798724137827,'solo','2e4fe77cdf09',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',27,1798724138827,'solo','20735d20acb4',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',28,1798724139827,'solo','7007266db50e',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',29,1798724140827,'solo','ef9e0e4b5a6f',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',30,1798724141827,'solo','7b28acbeef73',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',31,1798724142827,'solo','b8b6a9416f6c',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',32,1798724143827,'solo','22cf10d75219',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',33,1798724144827,'solo','e051cd31cf80',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',34,1798724145827,'solo','19370302795a',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',35,1798724146827,'solo','812a302d6fba',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',36,1798724147827,'solo','44fb7c3c049d',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',37,1798724148827,'solo','cd52c93559cf',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',38,1798724149827,'solo','a129491b7452',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',39,1798724150827,'solo','323dacb30e2c',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',40,1798724151827,'solo','ee077fd179e9',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',41,1798724152827,'solo','c1eaf80c08ae',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',42,1798724153827,'solo','7c9588fc891e',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',43,1798724154827,'solo','39cdced2e4bb',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',44,1798724155827,'solo','d68f8615da27',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',45,1798724156827,'solo','98cb97deab4d',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',46,1798724157827,'solo','3ba2c9728d7d',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',47,1798724158827,'solo','d23edf5c3407',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',48,1798724159827,'solo','c9287c972f57',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',49,1798724160827,'solo','e19b15e51462',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',50,1798724161827,'solo','a9df4692a891',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',51,1798724162827,'solo','8e6c7b2eafb7',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',52,1798724163827,'solo','847b830ed27e',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',53,1798724164827,'solo','9f936c9f7d4a',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',54,1798724165827,'solo','64cf416b9125',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',55,1798724166827,'solo','6f11ab43eca2',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',56,1798724167827,'solo','adba4f360918',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',57,1798724168827,'solo','dec7f6ad078a',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',58,1798724169827,'solo','c560abdce37c',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',59,1798724170827,'solo','e18a2e98009b',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',60,1798724171827,'solo','92afaa7781d4',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',61,1798724172827,'solo','b134ecbea4ea',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',62,1798724173827,'solo','577d540573ba',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',63,1798724174827,'solo','1136f9653d53',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',64,1798724175827,'solo','675feb3f2136',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',65,1798724176827,'solo','cace8c845113',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',66,1798724177827,'solo','1af75bb36474',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',67,1798724178827,'solo','ea5bbf9e2f65',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798724113827,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',68,1798724179827,'solo','9a7f652a18b1',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('197d0d6e131b099b60b1b951',69,1798724180827,'solo','0670a7483a6f',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',1,1798724178703,NULL,'R3bzN8cmIBK-',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["8UxJP_yO.96e9ade9416f2f56"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',2,1798724178711,'8UxJP_yO.96e9ade9416f2f56','43be1d23d950',4,'[{"type":"placed","member":"8UxJP_yO.96e9ade9416f2f56","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"8UxJP_yO.96e9ade9416f2f56","hosts_away":[]}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',3,1798724178732,'CU6xs54w','e2d759a1bf9c',4,'[{"type":"placed","member":"CU6xs54w","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',4,1798724178737,'8UxJP_yO.96e9ade9416f2f56','318f78e3788a',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"8UxJP_yO.96e9ade9416f2f56","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"CU6xs54w","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"8UxJP_yO.96e9ade9416f2f56","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"7d 9c 5c Th Jh 5s 2d 7s Ad Kh 3d 5h 4h Ah 3c Td 2s Kd 9h 6s Qs 3s 4s Js 4c 7h Qd Ac 8d 2h 4d Ts 2c 8h 3h Tc 6d Kc Qc Jd Jc 9d 6h Ks 8s 5d 6c Qh 7c As 8c 9s","deal_number":null,"ranked":true,"daily":null,"starts_at":1798724181737,"ends_at":1798724481737,"players":["8UxJP_yO.96e9ade9416f2f56","CU6xs54w"]}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',5,1798724181739,NULL,'KJpsZQqPxzEj',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',6,1798724181746,'8UxJP_yO.96e9ade9416f2f56','0622f328617e',4,'[{"type":"said","member":"8UxJP_yO.96e9ade9416f2f56"}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',7,1798724181749,'8UxJP_yO.96e9ade9416f2f56','ad58b8ef8605',4,'[{"type":"moved","member":"8UxJP_yO.96e9ade9416f2f56","move":"draw","ms":12,"covered":false}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',8,1798724181751,'8UxJP_yO.96e9ade9416f2f56','b165d3d43934',4,'[{"type":"board_ended","member":"8UxJP_yO.96e9ade9416f2f56","state":"gave_up","ms":14}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',9,1798724181754,'CU6xs54w','b36effad1d58',4,'[{"type":"said","member":"CU6xs54w"}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',10,1798724181757,'CU6xs54w','00ba255c8517',4,'[{"type":"moved","member":"CU6xs54w","move":"draw","ms":20,"covered":false}]');
INSERT INTO "log" VALUES('2zhn-vgp9-vjnk',11,1798724181759,'CU6xs54w','23c4532a8d78',4,'[{"type":"board_ended","member":"CU6xs54w","state":"gave_up","ms":22},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',1,1798724112828,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798724112828,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',2,1798724112828,'solo','cf475e8b8f77',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',3,1798724113828,'solo','60d0ff1469ac',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',4,1798724114828,'solo','655b7dfa3aa9',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',5,1798724115828,'solo','b0a485050925',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',6,1798724116828,'solo','64546536c1b4',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',7,1798724117828,'solo','1de67f53ef42',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',8,1798724118828,'solo','179be8c2e039',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',9,1798724119828,'solo','3a9811344951',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',10,1798724120828,'solo','6cb00ca30d13',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',11,1798724121828,'solo','5534feb16357',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',12,1798724122828,'solo','9b31b0450de4',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',13,1798724123828,'solo','8ef31add9e71',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',14,1798724124828,'solo','bada932bb733',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',15,1798724125828,'solo','d3f91f4cb8b5',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',16,1798724126828,'solo','52859dfbe4d4',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',17,1798724127828,'solo','85479a3d3a64',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',18,1798724128828,'solo','8b81c54956b1',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',19,1798724129828,'solo','0ab0b9289cf2',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',20,1798724130828,'solo','dccb6e3e3ec1',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',21,1798724131828,'solo','d0733e59c4a1',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',22,1798724132828,'solo','775c7f3326ea',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',23,1798724133828,'solo','404b35501b5c',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',24,1798724134828,'solo','3851e4139a84',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',25,1798724135828,'solo','5c75bd0eced9',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',26,1798724136828,'solo','9a79b1d30e2d',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',27,1798724137828,'solo','7f8787e792e4',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',28,1798724138828,'solo','2888c5a040b5',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',29,1798724139828,'solo','bc3336b534a3',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',30,1798724140828,'solo','2ab23a62f689',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',31,1798724141828,'solo','378fe76fe8e3',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',32,1798724142828,'solo','1fb40e1db8cc',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',33,1798724143828,'solo','9e3ced4c0d7a',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',34,1798724144828,'solo','ed7ece970325',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',35,1798724145828,'solo','f4fe4d9c5cd0',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',36,1798724146828,'solo','17038038f596',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',37,1798724147828,'solo','9ae5b9fbcbc8',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',38,1798724148828,'solo','fb115a62dbbf',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',39,1798724149828,'solo','8251511d39f9',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',40,1798724150828,'solo','885ea90a216c',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',41,1798724151828,'solo','254bbf9eb110',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',42,1798724152828,'solo','fe02c8eebaf3',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',43,1798724153828,'solo','98791ff77d35',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',44,1798724154828,'solo','6b48be42afaa',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',45,1798724155828,'solo','17650e944102',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',46,1798724156828,'solo','84019fa96253',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',47,1798724157828,'solo','9102c4809e1e',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',48,1798724158828,'solo','c6dd8f83704c',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',49,1798724159828,'solo','8ab0d06f1607',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',50,1798724160828,'solo','bc6cf755b7dd',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',51,1798724161828,'solo','c917afed0f69',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',52,1798724162828,'solo','3913297fd210',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',53,1798724163828,'solo','dc3a4d7c9ac2',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',54,1798724164828,'solo','83eb4351405d',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',55,1798724165828,'solo','002400772dd9',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',56,1798724166828,'solo','7ba3a4d288dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',57,1798724167828,'solo','362a66f9ed3c',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',58,1798724168828,'solo','8f68bba62c75',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',59,1798724169828,'solo','192e6aad58dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',60,1798724170828,'solo','9c75352831c4',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',61,1798724171828,'solo','c7985c7d025c',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',62,1798724172828,'solo','258bcffe28b7',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',63,1798724173828,'solo','bf62bd8b5e1a',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',64,1798724174828,'solo','2fb1adb86f8d',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',65,1798724175828,'solo','f7a78bb499aa',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',66,1798724176828,'solo','2afcacf2fb0c',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',67,1798724177828,'solo','b4744b7e6488',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798724112828,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',68,1798724178828,'solo','06b445603ed5',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',69,1798724179828,'solo','b13c159969e8',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false}]');
INSERT INTO "log" VALUES('41efae46fcda254a5fa2ec44',70,1798724180828,'solo','69e429c5fecf',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',1,1798724140827,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798724140827,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',2,1798724140827,'solo','2efa53beef33',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',3,1798724141827,'solo','c3d52689c787',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',4,1798724142827,'solo','fefc7d5504ff',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',5,1798724143827,'solo','47d21d810646',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',6,1798724144827,'solo','1082cd9f6577',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',7,1798724145827,'solo','424104de5476',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',8,1798724146827,'solo','73b6bf96ec0c',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',9,1798724147827,'solo','43bab9ad283e',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',10,1798724148827,'solo','833bcf527cd8',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',11,1798724149827,'solo','63594519e6e2',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',12,1798724150827,'solo','3c48e2422a5d',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',13,1798724151827,'solo','9e2e904a9d90',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',14,1798724152827,'solo','a0ae613d9812',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',15,1798724153827,'solo','d82ea57decfd',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',16,1798724154827,'solo','8f9c31e0deb4',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',17,1798724155827,'solo','61a272147df8',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',18,1798724156827,'solo','9476e2cb8676',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',19,1798724157827,'solo','bd828081a100',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',20,1798724158827,'solo','21be679c4f5d',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',21,1798724159827,'solo','5b7d0faaaa8c',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',22,1798724160827,'solo','8c8087751706',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',23,1798724161827,'solo','10eeda768a7b',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',24,1798724162827,'solo','8eaa368d3656',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',25,1798724163827,'solo','5387b3be656b',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',26,1798724164827,'solo','1136d604b612',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',27,1798724165827,'solo','d07aec484922',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',28,1798724166827,'solo','9132bc4b894f',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',29,1798724167827,'solo','7664b6f5965a',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',30,1798724168827,'solo','8dcef013bab7',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',31,1798724169827,'solo','ba6332046f2c',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',32,1798724170827,'solo','e61fcfe79f3c',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',33,1798724171827,'solo','c05d372ec53d',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',34,1798724172827,'solo','d0616fa06575',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',35,1798724173827,'solo','6f758486ae27',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',36,1798724174827,'solo','483bdf054fa5',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',37,1798724175827,'solo','87d20e185c71',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',38,1798724176827,'solo','ced1390c54a3',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',39,1798724177827,'solo','141345abe33e',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',40,1798724178827,'solo','aeea1a55e053',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',41,1798724179827,'solo','cd8cee900eb9',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('8d18504094aadf443d44e153',42,1798724180827,'solo','a1f924ff4971',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('b28631f96f527c75dc3f4d23',1,1798724181891,'solo','3uf-lAZEDY_s',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798724181891,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('b28631f96f527c75dc3f4d23',2,1798724181905,'solo','b0e8b7008476',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('b28631f96f527c75dc3f4d23',3,1798724181908,'solo','961a413756e4',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('b28631f96f527c75dc3f4d23',4,1798724181910,'solo','fa3315f9d903',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('b28631f96f527c75dc3f4d23',5,1798724181911,'solo','62ac006b051c',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('c1614c3b39c0aad253b2904a',1,1798724176974,'solo','Zu6DaBO2EDMJ',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798724176974,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c1614c3b39c0aad253b2904a',2,1798724176983,'solo','acfbd12eb42d',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c1614c3b39c0aad253b2904a',3,1798724176984,'solo','7743a4fd571a',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('c1614c3b39c0aad253b2904a',4,1798724176994,NULL,'FRMvSB2MKhvq',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c1614c3b39c0aad253b2904a',5,1798724176996,NULL,'XsbfaUJrc-L9',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c77751c3913b1db72af564cb',1,1798724177115,'solo','UxFbHz30jNOf',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798724177115,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c77751c3913b1db72af564cb',2,1798724177126,'solo','dd0dc2775b76',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('f4a330500b01ed51a00913c6',1,1798724176990,'solo','Skl23GKcDjuR',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798724176990,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('f4a330500b01ed51a00913c6',2,1798724177003,'solo','589710ab43a9',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('f4a330500b01ed51a00913c6',3,1798724177118,NULL,'yj9XAJ02K1q2',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('f4a330500b01ed51a00913c6',4,1798724177120,NULL,'WgV8yzCpngGg',4,'[{"type":"shelved","set_aside":true}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, recording TEXT, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('10b7b46776800337c3e43379','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','pharaoh',1,1,1798724176729,NULL);
INSERT INTO "members" VALUES('185bb7666f175c0c5e8eb202','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','pyramid/2026-12-31',1,1,1798724178684,NULL);
INSERT INTO "members" VALUES('197d0d6e131b099b60b1b951','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','run:pyramid?',1,1,1798724113827,NULL);
INSERT INTO "members" VALUES('2zhn-vgp9-vjnk','8UxJP_yO.96e9ade9416f2f56','5f7e0f3515b0d9451dfa8981559bc9a9','Keeper',NULL,0,2,1798724178711,NULL);
INSERT INTO "members" VALUES('2zhn-vgp9-vjnk','CU6xs54w','guest-73e8a1442bff5e43a5557b5ef975ab4b','Zoë',NULL,0,3,1798724178732,NULL);
INSERT INTO "members" VALUES('41efae46fcda254a5fa2ec44','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','run:pyramid?',1,1,1798724112828,NULL);
INSERT INTO "members" VALUES('8d18504094aadf443d44e153','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','level:2',1,1,1798724140827,NULL);
INSERT INTO "members" VALUES('b28631f96f527c75dc3f4d23','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','giza',1,1,1798724181891,NULL);
INSERT INTO "members" VALUES('c1614c3b39c0aad253b2904a','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','pyramid',0,1,1798724176974,NULL);
INSERT INTO "members" VALUES('c77751c3913b1db72af564cb','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','pyramid',1,1,1798724177115,NULL);
INSERT INTO "members" VALUES('f4a330500b01ed51a00913c6','solo','5f7e0f3515b0d9451dfa8981559bc9a9','','pyramid',0,1,1798724176990,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','{"theme":"day","nickname":"Keeper"}',1798724181891);
INSERT INTO "players" VALUES('guest-73e8a1442bff5e43a5557b5ef975ab4b','{"nickname":"Zoë"}',1798724178732);
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	race INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	change INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, table_code, round)
);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	races INTEGER NOT NULL, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE recordings (
	code TEXT NOT NULL, 
	player_id TEXT, 
	is_link BOOLEAN NOT NULL, 
	rules TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	deal_key TEXT NOT NULL, 
	script TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	score SMALLINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE report_lines (
	report_id TEXT NOT NULL, 
	line_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (report_id, line_id)
);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	place TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	name TEXT NOT NULL, 
	note TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE "results" (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER, 
	deal_key TEXT NOT NULL, 
	daily TEXT, 
	ranked BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	place SMALLINT NOT NULL, 
	players SMALLINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, accuracy SMALLINT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('10b7b46776800337c3e43379','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798724176729,1798724176793,NULL);
INSERT INTO "results" VALUES('185bb7666f175c0c5e8eb202','solo',1,1,'solo','pyramid','',NULL,'860aa113753a6f6c2821f788','2026-12-31',1,'gave_up',0,28,1,13,0,0,1,1,1798724178684,1798724178697,NULL);
INSERT INTO "results" VALUES('2zhn-vgp9-vjnk','8UxJP_yO.96e9ade9416f2f56',1,4,'race','pyramid','',NULL,'bf0e597ae3cc425b49da1f00',NULL,1,'gave_up',0,28,1,14,0,0,0,2,1798724181737,1798724181759,NULL);
INSERT INTO "results" VALUES('2zhn-vgp9-vjnk','CU6xs54w',1,4,'race','pyramid','',NULL,'bf0e597ae3cc425b49da1f00',NULL,1,'gave_up',0,28,1,22,0,0,0,2,1798724181737,1798724181759,NULL);
INSERT INTO "results" VALUES('c1614c3b39c0aad253b2904a','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798724176974,1798724176984,NULL);
INSERT INTO "results" VALUES('f4a330500b01ed51a00913c6','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798724176990,1798724177118,NULL);
CREATE TABLE runs (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	deals TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "runs" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798724181820);
INSERT INTO "runs" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798724180827);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('e64189b2cfd815f956d5e23152e6c19c77554750fd9757d2798088ae739d7feb','5f7e0f3515b0d9451dfa8981559bc9a9',1798724176953);
INSERT INTO "sessions" VALUES('a93d67da315954e6db7b42c14381fc9025d4020fdfdf8c2e67aee4e7ef18db58','5f7e0f3515b0d9451dfa8981559bc9a9',1798724177099);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('5f7e0f3515b0d9451dfa8981559bc9a9','2',1798724140827);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('10b7b46776800337c3e43379','solo',1,NULL,1798724176729);
INSERT INTO "tables" VALUES('c1614c3b39c0aad253b2904a','solo',1,NULL,1798724176974);
INSERT INTO "tables" VALUES('f4a330500b01ed51a00913c6','solo',1,NULL,1798724176990);
INSERT INTO "tables" VALUES('c77751c3913b1db72af564cb','solo',1,NULL,1798724177115);
INSERT INTO "tables" VALUES('185bb7666f175c0c5e8eb202','solo',1,NULL,1798724178684);
INSERT INTO "tables" VALUES('2zhn-vgp9-vjnk','friends',4,NULL,1798724178703);
INSERT INTO "tables" VALUES('8d18504094aadf443d44e153','solo',1,NULL,1798724140827);
INSERT INTO "tables" VALUES('197d0d6e131b099b60b1b951','solo',67,NULL,1798724113827);
INSERT INTO "tables" VALUES('41efae46fcda254a5fa2ec44','solo',67,NULL,1798724112828);
INSERT INTO "tables" VALUES('b28631f96f527c75dc3f4d23','solo',1,NULL,1798724181891);
CREATE TABLE tries (
	table_code TEXT NOT NULL, 
	level TEXT, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	stars SMALLINT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	dealt SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES('197d0d6e131b099b60b1b951',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798724113827,1798724180827);
INSERT INTO "tries" VALUES('41efae46fcda254a5fa2ec44',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798724112828,1798724180828);
INSERT INTO "tries" VALUES('8d18504094aadf443d44e153','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798724140827,1798724180827);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, moves);
CREATE INDEX ix_tables_shared ON tables (code, created_at, kind) WHERE kind <> 'solo';
CREATE INDEX ix_members_recording ON members (recording) WHERE recording IS NOT NULL;
CREATE INDEX ix_ratings_listed ON ratings (listed, mu);
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_table_code ON acts (table_code);
COMMIT;
