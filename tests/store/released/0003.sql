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
INSERT INTO "accounts" VALUES('b0acdb3b50a752a4112c492595829904','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$1YSXImpa/RjvPeevYv01Zw$N63OQdYMG4831g+CqEIEiSuuzwL2mFwMaQFQ0SQMSGI','13561e651de9eb00adc0a712aa6fe83eff7062e38de1289e0b0d4a4a59e0b637',1798278249748);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('7bbk-zvj7-8nkw',200,1798278251029,'joined','V52a-KZt','sat down',NULL,NULL);
INSERT INTO "chat" VALUES('7bbk-zvj7-8nkw',300,1798278251042,'joined','FEFp2pyH','sat down',NULL,NULL);
INSERT INTO "chat" VALUES('7bbk-zvj7-8nkw',600,1798278254052,'said','V52a-KZt','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('7bbk-zvj7-8nkw',900,1798278254057,'said','FEFp2pyH','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('7bbk-zvj7-8nkw',1100,1798278254060,'result',NULL,'Round 1 ended with no score',NULL,NULL);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-26','pyramid','Jh Tc Ah Ts 4c 3c Qh As 6s Qc 2c Qd 7s Ks 3d 4h 5c 9s Jd 8s 8h 6d 2d 9c 7d Js 4d 3h Kc 8d 7h 6c 3s Ac Jc 7c 8c 9d 9h Kd Qs Th Ad 2h 4s 5d 2s Td 5s 6h Kh 5h');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
);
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
INSERT INTO "log" VALUES('0579ac38652c42cb1915e505',1,1798278249769,'solo','MMfz4NT58FRz',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798278249769,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0579ac38652c42cb1915e505',2,1798278249787,'solo','9fb51a3edb54',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0579ac38652c42cb1915e505',3,1798278249788,'solo','ef37eca82102',1,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('0579ac38652c42cb1915e505',4,1798278249797,NULL,'Vr_dyWXm7VdD',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('0579ac38652c42cb1915e505',5,1798278249800,NULL,'ur7Nlfrl9JJ1',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',1,1798278249580,'solo','axPj-6pRO27B',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798278249580,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',2,1798278249600,'solo','16f7ab576262',1,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',3,1798278249602,'solo','156405673909',1,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',4,1798278249603,'solo','1beafe81c799',1,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',5,1798278249604,'solo','dddc85b6a0d6',1,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',6,1798278249605,'solo','347cb1e7cb79',1,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',7,1798278249606,'solo','739f896b0c1d',1,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',8,1798278249607,'solo','304957e471e4',1,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',9,1798278249608,'solo','3485e767e9e5',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',10,1798278249609,'solo','de3fffb0946c',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',11,1798278249610,'solo','13cc5404fd65',1,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',12,1798278249611,'solo','a42ba0b424f1',1,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',13,1798278249612,'solo','0a3982ab6d9a',1,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',14,1798278249613,'solo','b8d51dfacd97',1,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',15,1798278249614,'solo','e51ead1a2f45',1,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',16,1798278249615,'solo','cc3f10850d70',1,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',17,1798278249616,'solo','90b33956111c',1,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',18,1798278249617,'solo','3e38ef785f0e',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',19,1798278249618,'solo','0749cb0d9142',1,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',20,1798278249618,'solo','1e59c394f802',1,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',21,1798278249619,'solo','1c821e59ea3a',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',22,1798278249620,'solo','291c86c30647',1,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',23,1798278249621,'solo','42013016cd82',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',24,1798278249622,'solo','32ace51ac7e5',1,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',25,1798278249623,'solo','658c4feb0e9f',1,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',26,1798278249624,'solo','8de7cd408417',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',27,1798278249625,'solo','76a2144f84fd',1,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',28,1798278249626,'solo','aef48a88edd6',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',29,1798278249627,'solo','409749169944',1,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',30,1798278249628,'solo','267d757039af',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',31,1798278249628,'solo','f500f6587e96',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21d47e2cba7575e4a7210d7c',32,1798278249629,'solo','3e12d873a372',1,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('569408d1bb471824827471da',1,1798278251004,'solo','pNhyiD56WzW9',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"Jh Tc Ah Ts 4c 3c Qh As 6s Qc 2c Qd 7s Ks 3d 4h 5c 9s Jd 8s 8h 6d 2d 9c 7d Js 4d 3h Kc 8d 7h 6c 3s Ac Jc 7c 8c 9d 9h Kd Qs Th Ad 2h 4s 5d 2s Td 5s 6h Kh 5h","deal_number":null,"ranked":true,"daily":"2026-12-26","starts_at":1798278251004,"ends_at":1798333200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('569408d1bb471824827471da',2,1798278251014,'solo','c5c0c8e1ddea',1,'[{"type":"moved","member":"solo","move":"draw","ms":10,"covered":false}]');
INSERT INTO "log" VALUES('569408d1bb471824827471da',3,1798278251015,'solo','b09c4e574de5',1,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":11}]');
INSERT INTO "log" VALUES('62cbf4692de3bb9d0365b154',1,1798278254067,'solo','gBmOdd6R4BXM',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798278254067,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('62cbf4692de3bb9d0365b154',2,1798278254078,'solo','11f56c146e60',1,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('62cbf4692de3bb9d0365b154',3,1798278254079,'solo','bd42e0318155',1,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('62cbf4692de3bb9d0365b154',4,1798278254080,'solo','ead2f035526c',1,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('62cbf4692de3bb9d0365b154',5,1798278254081,'solo','3de2075baf16',1,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',1,1798278251021,NULL,'2wqiuC5L8VQB',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',2,1798278251029,'V52a-KZt','1ed9f268fdc7',1,'[{"type":"placed","member":"V52a-KZt","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"V52a-KZt"}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',3,1798278251042,'FEFp2pyH','867f14b2baa3',1,'[{"type":"placed","member":"FEFp2pyH","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',4,1798278251046,'V52a-KZt','b8f476578dc5',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"V52a-KZt","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"FEFp2pyH","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"V52a-KZt","locked":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"4s 7h 5s 3h Qh Qd 7d 9s Jd 8d Jh 6c Kh 2d As 8c 6s 9d 4c Ac Ts Qc Ks 3d 7c 8s Jc Tc 6h 7s 2c Kc 6d 3s Qs 3c 2s 9c 5c 9h 2h Js 4d Th 5d Kd Td 8h Ad Ah 5h 4h","deal_number":null,"ranked":true,"daily":null,"starts_at":1798278254046,"ends_at":1798278554046,"players":["V52a-KZt","FEFp2pyH"]}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',5,1798278254047,NULL,'e7pS8jSbABJI',1,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',6,1798278254052,'V52a-KZt','cd8fc3f7c81b',1,'[{"type":"said","member":"V52a-KZt"}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',7,1798278254054,'V52a-KZt','f65409acb616',1,'[{"type":"moved","member":"V52a-KZt","move":"draw","ms":8,"covered":false}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',8,1798278254056,'V52a-KZt','829e3b9b24a9',1,'[{"type":"board_ended","member":"V52a-KZt","state":"gave_up","ms":10}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',9,1798278254057,'FEFp2pyH','63b1d67af6ff',1,'[{"type":"said","member":"FEFp2pyH"}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',10,1798278254059,'FEFp2pyH','960886232d83',1,'[{"type":"moved","member":"FEFp2pyH","move":"draw","ms":13,"covered":false}]');
INSERT INTO "log" VALUES('7bbk-zvj7-8nkw',11,1798278254060,'FEFp2pyH','46f1aa225497',1,'[{"type":"board_ended","member":"FEFp2pyH","state":"gave_up","ms":14},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('b274e3a9e463b973a27d1cba',1,1798278249941,'solo','z1RJP02Kg360',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798278249941,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('b274e3a9e463b973a27d1cba',2,1798278249955,'solo','e9ff30722cf7',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('d295ccc02a3a490bc5144e7f',1,1798278249793,'solo','wDwB2Y_Sjb1v',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798278249793,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('d295ccc02a3a490bc5144e7f',2,1798278249810,'solo','d6af68abf090',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('d295ccc02a3a490bc5144e7f',3,1798278249945,NULL,'gCNAOmJwS2e7',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('d295ccc02a3a490bc5144e7f',4,1798278249947,NULL,'D5Uy7J3dPiCn',1,'[{"type":"shelved","set_aside":true}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('0579ac38652c42cb1915e505','solo','b0acdb3b50a752a4112c492595829904','','pyramid',0,1,1798278249769);
INSERT INTO "members" VALUES('21d47e2cba7575e4a7210d7c','solo','b0acdb3b50a752a4112c492595829904','','pharaoh',1,1,1798278249580);
INSERT INTO "members" VALUES('569408d1bb471824827471da','solo','b0acdb3b50a752a4112c492595829904','','pyramid/2026-12-26',1,1,1798278251004);
INSERT INTO "members" VALUES('62cbf4692de3bb9d0365b154','solo','b0acdb3b50a752a4112c492595829904','','giza',1,1,1798278254067);
INSERT INTO "members" VALUES('7bbk-zvj7-8nkw','FEFp2pyH','guest-711690cff15a594b8575f33e5a358d71','Zoë',NULL,0,3,1798278251042);
INSERT INTO "members" VALUES('7bbk-zvj7-8nkw','V52a-KZt','b0acdb3b50a752a4112c492595829904','Keeper',NULL,0,2,1798278251029);
INSERT INTO "members" VALUES('b274e3a9e463b973a27d1cba','solo','b0acdb3b50a752a4112c492595829904','','pyramid',1,1,1798278249941);
INSERT INTO "members" VALUES('d295ccc02a3a490bc5144e7f','solo','b0acdb3b50a752a4112c492595829904','','pyramid',0,1,1798278249793);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('b0acdb3b50a752a4112c492595829904','{"theme":"day","nickname":"Keeper"}',1798278254067);
INSERT INTO "players" VALUES('guest-711690cff15a594b8575f33e5a358d71','{"nickname":"Zoë"}',1798278251042);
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
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('0579ac38652c42cb1915e505','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798278249769,1798278249788);
INSERT INTO "results" VALUES('21d47e2cba7575e4a7210d7c','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798278249580,1798278249629);
INSERT INTO "results" VALUES('569408d1bb471824827471da','solo',1,1,'solo','pyramid','',NULL,'67767ec66a14705dc0c9c629','2026-12-26',1,'gave_up',0,28,1,11,0,0,1,1,1798278251004,1798278251015);
INSERT INTO "results" VALUES('7bbk-zvj7-8nkw','FEFp2pyH',1,4,'race','pyramid','',NULL,'d858d7324e2a273014ee012b',NULL,1,'gave_up',0,28,1,14,0,0,1,2,1798278254046,1798278254060);
INSERT INTO "results" VALUES('7bbk-zvj7-8nkw','V52a-KZt',1,4,'race','pyramid','',NULL,'d858d7324e2a273014ee012b',NULL,1,'gave_up',0,28,1,10,0,0,1,2,1798278254046,1798278254060);
INSERT INTO "results" VALUES('d295ccc02a3a490bc5144e7f','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798278249793,1798278249945);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('c31f824b2449de902dff42da366590019621e9c24d9c4f88d25be421c14ffd0f','b0acdb3b50a752a4112c492595829904',1798278249750);
INSERT INTO "sessions" VALUES('fe7041933f29513bd417e54c7e628e85fc9de9d8aef86c902fcfb9612c663a44','b0acdb3b50a752a4112c492595829904',1798278249924);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('21d47e2cba7575e4a7210d7c','solo',1,NULL,1798278249580);
INSERT INTO "tables" VALUES('0579ac38652c42cb1915e505','solo',1,NULL,1798278249769);
INSERT INTO "tables" VALUES('d295ccc02a3a490bc5144e7f','solo',1,NULL,1798278249793);
INSERT INTO "tables" VALUES('b274e3a9e463b973a27d1cba','solo',1,NULL,1798278249941);
INSERT INTO "tables" VALUES('569408d1bb471824827471da','solo',1,NULL,1798278251004);
INSERT INTO "tables" VALUES('7bbk-zvj7-8nkw','friends',4,NULL,1798278251021);
INSERT INTO "tables" VALUES('62cbf4692de3bb9d0365b154','solo',1,NULL,1798278254067);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_friends ON tables (kind, code, created_at) WHERE kind = 'friends';
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, outcome);
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
COMMIT;
